//! Choices in the middle of a move.

use arrayvec::ArrayVec;
use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::effect::{Op, Pool};
use crate::state::pending::Action;
use crate::{Card, CardId, CardKind, Event, Pending, Pick, Pile, Position, limits};

impl Pick {
    /// The piles that it chooses from.
    const fn piles(self) -> &'static [Pile] {
        match self {
            _ if self.is_offer() => &[],
            Pick::Recover | Pick::Recall => &[Pile::Discard],
            Pick::Exhume => &[Pile::Exhaust],
            Pick::FetchAttack | Pick::FetchSkill => &Pile::DECK,
            _ => &[Pile::Hand],
        }
    }

    fn allows(self, card: Card) -> bool {
        match self {
            Pick::Upgrade => card.can_upgrade(),
            Pick::Copy => matches!(card.kind(), CardKind::Attack | CardKind::Power),
            Pick::Exhume => card.id() != CardId::Exhume,
            Pick::FetchAttack => card.kind() == CardKind::Attack,
            Pick::FetchSkill => card.kind() == CardKind::Skill,
            _ => true,
        }
    }
}

pub(crate) type Options = ArrayVec<Card, { limits::CARDS }>;

impl Position {
    /// The different cards that a choice could take, were `played` to leave the hand first.
    pub(crate) fn options(&self, pick: Pick, played: Option<Card>) -> Options {
        let mut played = played.filter(|_| pick.piles() == [Pile::Hand]);
        let mut options = Options::new();
        for card in self.piles.cards_in(pick.piles()) {
            let is_played = played.take_if(|played| *played == card).is_some();
            if !is_played && pick.allows(card) && !options.contains(&card) {
                options.push(card);
            }
        }
        options
    }

    /// The different cards that the pending choice can take; none if there is no such choice.
    pub fn choices(&self) -> impl Iterator<Item = Card> + '_ {
        let from = |pending: &Pending| self.options(pending.pick, None);
        self.pending.iter().flat_map(move |it| it.offered.iter().copied().chain(from(it)))
    }
}

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    pub(super) fn offer(&mut self, pool: Pool, pick: Pick, count: u8) {
        let pool = self.pool(pool);
        let drawn = self.chance.draw(&pool, 3);
        let offered = (0..pool.len()).filter(|&index| drawn.contains(index));
        self.ask(pick, count, offered.map(|index| pool[index]).collect());
    }

    /// Makes a choice that the move has named or that has one answer, or else stops for it.
    pub(super) fn ask(&mut self, pick: Pick, count: u8, offered: ArrayVec<Card, 3>) {
        let mut options = self.at.options(pick, None);
        options.extend(offered.iter().copied().filter(|_| pick.is_offer()));
        let no_room = pick == Pick::Exhume && self.at.hand().len() == limits::HAND;
        if options.is_empty() || no_room {
            return;
        }
        let named = self.choice.take().and_then(|named| named.find_in(&options));
        let only = (options.len() == 1).then(|| options[0]);
        match named.or(only).filter(|_| !pick.needs_confirming()) {
            Some(card) => self.take(pick, card, count),
            None => {
                self.at.pending = Some(Pending { pick, count, offered, then: ArrayVec::new() });
                self.needs_survey = true;
            }
        }
    }

    /// Answers the pending choice with a card, or closes it, and goes on with the move.
    pub(super) fn resume(&mut self, chosen: Option<Card>) {
        let Some(Pending { pick, count, then, .. }) = self.at.pending.take() else { return };
        self.needs_survey = true;
        for action in then {
            match action.op {
                Op::Autoplay { .. } | Op::Echo(_) | Op::EndTurn if self.can_queue_play() => {
                    self.plays.insert(0, action);
                }
                _ => self.later(action),
            }
        }
        let Some(card) = chosen else { return };
        self.take(pick, card, count);
        if pick.needs_confirming() && count > 1 {
            self.ask(pick, count - 1, ArrayVec::new());
        }
    }

    fn take(&mut self, pick: Pick, card: Card, copies: u8) {
        let mut make = |card, pile| (0..copies).for_each(|_| self.make(card, pile));
        match pick {
            Pick::Copy | Pick::Take => make(card, Pile::Hand),
            Pick::Discover | Pick::DiscoverOrSkip => make(card.with_cost_this_turn(0), Pile::Hand),
            Pick::ShuffleIn => make(card, Pile::Draw),
            Pick::Upgrade => self.change_in_hand(card, card.upgraded()),
            Pick::Exhaust | Pick::ExhaustAny => {
                if self.at.piles.remove(Pile::Hand, card) {
                    self.exhaust(card);
                }
            }
            Pick::PutOnTop => self.shift(card, Pile::Hand, card, Pile::DrawTop),
            Pick::PutUnder | Pick::PutUnderAny => {
                let costly = card.has_number_cost() && card.lasting_cost() > 0;
                self.shift(card, Pile::Hand, card.free_once(costly), Pile::DrawBottom);
            }
            Pick::Gamble => {
                self.shift(card, Pile::Hand, card, Pile::Discard);
                self.owe_a_card();
            }
            Pick::Recover => self.shift(card, Pile::Discard, card, Pile::DrawTop),
            Pick::Recall => {
                self.shift(card, Pile::Discard, card.with_cost_this_turn(0), Pile::Hand);
            }
            Pick::Exhume => self.shift(card, Pile::Exhaust, card, Pile::Hand),
            Pick::FetchAttack | Pick::FetchSkill => self.fetch(card),
        }
    }

    fn shift(&mut self, card: Card, from: Pile, becomes: Card, to: Pile) {
        if self.at.piles.remove(from, card) {
            let pile = self.place(becomes, to);
            self.emit(|| Event::CardMoved { card, pile });
        }
    }

    /// Adds a card to the draw that follows a gamble.
    fn owe_a_card(&mut self) {
        let first = self.waiting().next().filter(|action| action.op == Op::Draw);
        match first {
            Some(draw) => draw.amount += 1,
            None => self.at_once(Action::new(Op::Draw, 1)),
        }
    }
}

impl Card {
    /// This card among others: itself, or else the first of its name and upgrades.
    pub(crate) fn find_in(self, cards: &[Card]) -> Option<Card> {
        let namesake = |card: &&Card| (card.id(), card.upgrades()) == (self.id(), self.upgrades());
        cards.iter().find(|&&card| card == self).or_else(|| cards.iter().find(namesake)).copied()
    }
}
