//! Drawing, making, exhausting and changing cards.

use arrayvec::ArrayVec;
use engine::{Chance, Events};

use super::act::confuse;
use super::random_index;
use super::resolver::Resolver;
use crate::content::card_def::{Moment, traits};
use crate::content::effect::{Gift, Pool, Span};
use crate::content::trigger::{Timing, Trigger};
use crate::state::pending::Action;
use crate::{Card, CardId, CardKind, Cost, Event, Pile, Power, Relic, limits};

pub(super) type Hand = ArrayVec<Card, { limits::HAND }>;

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    pub(super) fn hand_copy(&self) -> Hand {
        self.at.hand().iter().copied().collect()
    }

    #[inline]
    pub(super) fn draw(&mut self, count: usize) {
        let piles = &self.at.piles;
        let count = count.min(limits::HAND - piles.len(Pile::Hand));
        let deck = piles.deck_len();
        if self.at.player.has(Power::NoDraw) || deck + piles.len(Pile::Discard) == 0 {
            return;
        }
        self.draw_from_deck(count.min(deck));
        if count > deck {
            self.reshuffle();
            self.draw_from_deck((count - deck).min(self.at.piles.deck_len()));
        }
    }

    #[inline]
    fn draw_from_deck(&mut self, count: usize) {
        if count == 0 {
            return;
        }
        let merges = self.at.piles.len(Pile::Hand) + self.at.piles.known_len() > 0;
        self.at.piles.draw(count, self.chance);
        for index in 0..count {
            let Self { at, events, .. } = self;
            events.emit(|| Event::Drew(at.hand()[index]));
        }
        let watching = Power::Confused.bit() | Power::Evolve.bit() | Power::FireBreathing.bit();
        if self.at.player.present & watching != 0 || self.at.watched & traits::ACTS_WHEN_DRAWN != 0
        {
            self.greet_drawn(count);
        }
        if merges {
            self.at.piles.sort(Pile::Hand);
        }
    }

    /// Sets off what waits for the first `count` cards of the hand, which have just been drawn.
    fn greet_drawn(&mut self, count: usize) {
        for card in self.hand_copy().into_iter().take(count) {
            self.react(card, Moment::Drawn, Timing::Queued);
            if card.kind() == CardKind::Status && !self.at.player.has(Power::NoDraw) {
                self.fire(Trigger::StatusDrawn, 0);
            }
            if matches!(card.kind(), CardKind::Status | CardKind::Curse) {
                self.fire(Trigger::JunkDrawn, 0);
            }
        }
        if self.at.player.has(Power::Confused) {
            let mut drawn = 0..count;
            self.at.piles.update(Pile::Hand, |card| match drawn.next() {
                Some(_) => confuse(card.free_once(false), self.chance),
                None => card,
            });
        }
    }

    #[inline]
    pub(super) fn reshuffle(&mut self) {
        self.at.piles.reshuffle();
        self.emit(|| Event::Shuffled);
        self.fire(Trigger::Shuffled, 0);
    }

    /// Unceasing Top.
    #[inline]
    pub(super) fn spin_top(&mut self) {
        if self.at.relics.has(Relic::UnceasingTop) && self.at.hand().is_empty() && !self.is_halted()
        {
            self.draw(1);
            self.settle();
        }
    }

    /// Schedules what a card does at this moment, if anything.
    pub(super) fn react(&mut self, card: Card, moment: Moment, timing: Timing) {
        if let Some((_, effects)) = card.def().reaction.filter(|reaction| reaction.0 == moment) {
            for effect in effects {
                self.schedule(timing, Action::new(effect.op, effect.amount[card.version()].into()));
            }
        }
    }

    /// Puts a card in a pile; what does not fit in the hand is discarded.
    pub(super) fn place(&mut self, card: Card, pile: Pile) -> Pile {
        let full = pile == Pile::Hand && self.at.piles.len(pile) == limits::HAND;
        let pile = if full { Pile::Discard } else { pile };
        self.at.piles.add(pile, if pile == Pile::Hand { card } else { card.at_rest() });
        pile
    }

    /// Adds a new card to the fight, unless it has all that it can hold.
    pub(super) fn make(&mut self, card: Card, pile: Pile) {
        let held = self.waiting().filter(|action| action.held_card().is_some()).count();
        if self.at.piles.total() + held + usize::from(self.in_the_air) >= limits::CARDS {
            return self.emit(|| Event::CardDropped(card));
        }
        self.at.watched |= card.traits() & traits::WATCHED;
        let pile = self.place(card, pile);
        self.emit(|| Event::CardMade { card, pile });
    }

    /// The cards of a pool as they would be made now.
    pub(super) fn pool(&self, pool: Pool) -> ArrayVec<Card, { CardId::ALL.len() }> {
        let discount =
            |card: Card| self.at.player.times_hurt * u8::from(card.is(traits::FEEDS_ON_PAIN));
        let cards = CardId::real().filter(|&id| pool.holds(id)).map(Card::new);
        cards.map(|card| card.cheaper(discount(card))).collect()
    }

    pub(super) fn conjure(&mut self, pool: Pool, gift: Gift) {
        let pool = self.pool(pool);
        let card = pool[self.chance.below(pool.len() as u32) as usize];
        self.needs_survey = true;
        match gift {
            Gift::Plain => self.make(card, Pile::Hand),
            Gift::Free => self.make(card.with_cost_this_turn(0), Pile::Hand),
            Gift::FreeUpgraded => self.make(card.upgraded().with_cost_this_turn(0), Pile::Hand),
            Gift::Shuffled => self.make(card.with_cost(0), Pile::Draw),
        }
    }

    /// Exhausts a card that is in no pile.
    pub(super) fn exhaust(&mut self, card: Card) {
        self.at.piles.add(Pile::Exhaust, card.at_rest());
        self.emit(|| Event::Exhausted(card));
        self.fire(Trigger::Exhausted, 0);
        self.react(card, Moment::Exhausted, Timing::Queued);
    }

    pub(super) fn exhaust_from_hand(&mut self, doomed: impl Fn(Card) -> bool) {
        self.exhausted = 0;
        for card in self.hand_copy().into_iter().filter(|&card| doomed(card)) {
            self.at.piles.remove(Pile::Hand, card);
            self.exhaust(card);
            self.exhausted += 1;
        }
    }

    /// A random card of those in hand that qualify.
    fn random_in_hand(&mut self, qualifies: impl Fn(&Self, Card) -> bool) -> Option<Card> {
        let cards: Hand = self.at.hand().iter().copied().filter(|&c| qualifies(self, c)).collect();
        (!cards.is_empty()).then(|| cards[random_index(&cards, self.chance)])
    }

    pub(super) fn exhaust_random(&mut self) {
        if let Some(card) = self.random_in_hand(|_, _| true) {
            self.at.piles.remove(Pile::Hand, card);
            self.exhaust(card);
        }
    }

    pub(super) fn upgrade_random(&mut self) {
        if let Some(card) = self.random_in_hand(|_, card| card.can_upgrade()) {
            self.change_in_hand(card, card.upgraded());
        }
    }

    pub(super) fn change_in_hand(&mut self, from: Card, to: Card) {
        self.at.piles.replace(&[Pile::Hand], from, to);
        self.needs_survey |= from.traits() != to.traits();
        self.emit(|| Event::CardChanged { from, to });
    }

    pub(super) fn upgrade_piles(&mut self, piles: &[Pile]) {
        for &pile in piles {
            let rest = |card: Card| if pile == Pile::Hand { card } else { card.at_rest() };
            self.at.piles.update(pile, |card| rest(card.upgraded()));
        }
        self.needs_survey = true;
    }

    /// Mummified Hand and Madness. Madness falls back on a card that is free only for now.
    pub(super) fn free_random(&mut self, span: Span) {
        let costly = |this: &Self, card| matches!(this.at.cost(card), Cost::Energy(1..));
        let costly_later = |_: &Self, card: Card| card.has_number_cost() && card.lasting_cost() > 0;
        match (self.random_in_hand(costly), span) {
            (Some(card), Span::Turn) => self.change_in_hand(card, card.with_cost_this_turn(0)),
            (None, Span::Turn) => {}
            (first_choice, Span::Fight) => {
                if let Some(card) = first_choice.or_else(|| self.random_in_hand(costly_later)) {
                    self.change_in_hand(card, card.with_cost(0));
                }
            }
        }
    }

    pub(super) fn cap_costs(&mut self, span: Span, most: u8) {
        self.at.piles.update(Pile::Hand, |card| {
            let lasting = if span == Span::Fight { most } else { Card::MOST_COST };
            card.with_cost(card.lasting_cost().min(lasting))
                .with_cost_this_turn(card.turn_cost().min(most))
        });
    }

    /// Takes a card from wherever it is in the draw pile, leaving the known ends if it can.
    pub(super) fn fetch(&mut self, card: Card) {
        if Pile::DECK.into_iter().any(|pile| self.at.piles.remove(pile, card)) {
            let pile = self.place(card, Pile::Hand);
            self.emit(|| Event::CardMoved { card, pile });
        }
    }

    pub(super) fn fetch_attacks(&mut self, count: usize) {
        let attacks = self.at.piles.cards_in(&Pile::DECK).filter(|c| c.kind() == CardKind::Attack);
        let attacks: ArrayVec<Card, { limits::CARDS }> = attacks.collect();
        let drawn = self.chance.draw(&attacks, count);
        for index in (0..attacks.len()).filter(|&index| drawn.contains(index)) {
            self.fetch(attacks[index]);
        }
    }
}
