//! Playing a card and drinking a potion.

use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::card_def::{Moment, X, traits};
use crate::content::effect::{Effect, Op, Times};
use crate::content::trigger::{Timing, Trigger};
use crate::state::pending::Action;
use crate::{Card, CardKind, Cost, Event, Pile, Potion, Power, Relic, limits};

/// How a card comes to be played.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Hand,
    /// Free, from the draw pile.
    DrawPile {
        exhaust: bool,
    },
    /// A second play of a card, with the first one's X.
    Echo(i32),
}

/// What a list of effects is worked out from, fixed before the first of them happens.
#[derive(Clone, Copy)]
struct Cast {
    version: usize,
    target: usize,
    x: i32,
    /// `None` for a potion, whose Block Dexterity does not change.
    attack_quarters: Option<i32>,
}

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    #[inline]
    pub(super) fn play_from_hand(&mut self, card: Card, target: usize) {
        self.play(card, target, Origin::Hand);
    }

    pub(super) fn autoplay(&mut self, card: Card, target: usize, exhaust: bool) {
        if self.can_play_by_itself(card, target) {
            self.play(card, target, Origin::DrawPile { exhaust });
        } else {
            self.finish_card(card.free_once(false), exhaust);
        }
    }

    pub(super) fn echo(&mut self, card: Card, target: usize, x: i32) {
        if self.can_play_by_itself(card, target) {
            self.play(card, target, Origin::Echo(x));
        }
    }

    fn can_play_by_itself(&self, card: Card, target: usize) -> bool {
        self.at.check_but_for_energy(card).is_ok()
            && (!card.needs_target() || self.at.enemies.is_target(target))
    }

    #[inline]
    fn play(&mut self, card: Card, target: usize, origin: Origin) {
        let def = card.def();
        let aimed_at = card.needs_target().then(|| self.at.who(target));
        self.emit(|| Event::CardPlayed { card, target: aimed_at });
        let cast = Cast {
            version: card.version(),
            target,
            x: if let Origin::Echo(x) = origin { x } else { self.at.player.energy() },
            // Perfected Strike counts itself, so this comes before it leaves the hand.
            attack_quarters: Some(match def.kind {
                CardKind::Attack => self.at.attack_quarters(card),
                _ => 0,
            }),
        };
        let rider = def.rider.filter(|&(condition, _)| self.at.meets(condition, target));
        if origin == Origin::Hand {
            self.pay_for(card);
        }
        self.playing = card.at_rest().free_once(false);
        if !matches!(origin, Origin::Echo(_)) {
            self.queue_echoes(card, cast);
        }
        self.announce_play(card);

        let exhaust = card.is(traits::EXHAUSTS)
            || origin == (Origin::DrawPile { exhaust: true })
            || self.at.corrupts(card)
            || self.at.can_shed(card);
        let finish = |card| Action::new(Op::Finish { card, exhaust }, 0);
        // It goes to its pile after what its play has set off. Mostly that is nothing, and then
        // it need not queue.
        match origin {
            Origin::Echo(_) => {}
            _ if self.is_idle() => self.in_the_air = true,
            _ => self.later(finish(self.playing)),
        }
        self.perform(def.effects, cast);
        if let Some((_, effects)) = rider {
            self.perform(effects, cast);
        }
        if std::mem::take(&mut self.in_the_air) {
            match self.is_halted() {
                true => self.now(finish(self.playing)),
                false => self.finish_card(self.playing, exhaust),
            }
        }
    }

    #[inline]
    fn pay_for(&mut self, card: Card) {
        self.at.player.energy -= match self.at.cost(card) {
            Cost::Energy(cost) => cost.into(),
            Cost::X if !card.is_free_once() => self.at.player.energy,
            Cost::X | Cost::Unplayable => 0,
        };
        self.at.piles.remove(Pile::Hand, card);
    }

    #[inline]
    fn queue_echoes(&mut self, card: Card, cast: Cast) {
        let echoing = Power::DoubleTap.bit() | Power::Duplication.bit();
        if self.at.player.present & echoing == 0 && !self.at.relics.has(Relic::Necronomicon) {
            return;
        }
        let attack = card.kind() == CardKind::Attack;
        let cost = if card.turn_cost() == X { cast.x } else { card.turn_cost().into() };
        let costly = cost >= 2 && !card.is_free_once();
        let echoes = [
            attack && self.at.player.spend(Power::DoubleTap),
            self.at.player.spend(Power::Duplication),
            attack && costly && self.at.relics.use_up(Relic::Necronomicon),
        ];
        for _ in echoes.into_iter().filter(|&echoes| echoes) {
            if self.can_queue_play() {
                self.plays.push(Action::new(Op::Echo(self.playing), cast.x).on(cast.target));
            }
        }
    }

    /// Tells all that waits for a card to be played. Their actions follow the card's own.
    #[inline]
    fn announce_play(&mut self, card: Card) {
        match card.kind() {
            CardKind::Attack => self.fire(Trigger::AttackPlayed, 0),
            CardKind::Skill => self.fire(Trigger::SkillPlayed, 0),
            CardKind::Power => self.fire(Trigger::PowerPlayed, 0),
            CardKind::Curse if self.at.can_shed(card) => self.later(Action::new(Op::LoseHp, 1)),
            _ => {}
        }
        self.fire(Trigger::CardPlayed, 0);
        if self.at.player.has(Power::Panache) {
            self.count_for_panache();
        }
        for index in self.at.enemies.targets() {
            let enemy = &self.at.enemies[index];
            let (enrage, hide) = (enemy.power(Power::Enrage), enemy.power(Power::SharpHide));
            if enrage > 0 && card.kind() == CardKind::Skill {
                self.give(index, Power::Strength, enrage);
            }
            if hide > 0 && card.kind() == CardKind::Attack {
                self.later(Action::new(Op::Sting, hide));
            }
        }
        if self.at.watched & (traits::ACTS_ON_PLAY | traits::LIMITS_PLAYS) != 0 {
            self.tell_the_hand();
        }
    }

    fn count_for_panache(&mut self) {
        let player = &mut self.at.player;
        player.panache_count = (player.panache_count + 1) % 5;
        if player.panache_count == 0 {
            self.later(Action::new(Op::DamageAll, self.at.player.power(Power::Panache)));
        }
    }

    fn tell_the_hand(&mut self) {
        if self.at.watched & traits::LIMITS_PLAYS != 0 {
            self.at.player.cards_played = (self.at.player.cards_played + 1).min(3);
        }
        for held in self.hand_copy() {
            self.react(held, Moment::OtherCardPlayed, Timing::AtOnce);
        }
    }

    #[inline]
    fn perform(&mut self, effects: &[Effect], cast: Cast) {
        for effect in effects {
            let times = match effect.times {
                Times::Fixed(times) => times[cast.version].into(),
                Times::X => cast.x + 2 * i32::from(self.at.relics.has(Relic::ChemicalX)),
                Times::PerExhausted => self.exhausted.into(),
            };
            let printed = effect.amount[cast.version].into();
            let amount = match cast.attack_quarters {
                Some(quarters) if effect.op.is_attack() => quarters,
                Some(_) if effect.op == Op::Block => self.at.block_from_card(printed),
                _ => printed,
            };
            if times > 0 {
                let repeats = (times - 1).min(limits::NUMBER) as u16;
                self.now(Action { repeats, ..Action::new(effect.op, amount).on(cast.target) });
                self.run_urgent();
            }
        }
    }

    /// Sends a played card to its pile.
    #[inline]
    pub(super) fn finish_card(&mut self, card: Card, exhaust: bool) {
        if card.kind() == CardKind::Power {
            return;
        }
        if exhaust && !(self.at.relics.has(Relic::StrangeSpoon) && self.chance.below(2) == 1) {
            self.exhaust(card);
        } else {
            self.at.piles.add(Pile::Discard, card);
        }
    }

    /// Raises the damage of the card being played and of its echoes.
    pub(super) fn grow(&mut self, amount: i32) {
        let old = self.playing;
        let new = old.with_growth(old.growth() + amount);
        let mut in_a_pile = !self.in_the_air;
        self.playing = new;
        for action in self.waiting() {
            match &mut action.op {
                Op::Finish { card, .. } if *card == old => (*card, in_a_pile) = (new, false),
                Op::Echo(card) if *card == old => *card = new,
                _ => {}
            }
        }
        if in_a_pile {
            let piles = [Pile::Discard, Pile::Exhaust, Pile::Hand, Pile::Draw];
            self.at.piles.replace(&piles, old, new);
        }
    }

    /// Takes the top card of the draw pile, to be played once the queue is empty.
    pub(super) fn play_top(&mut self, exhaust: bool) {
        if !self.can_queue_play() {
            return;
        }
        if self.at.piles.deck_len() == 0 && self.at.piles.len(Pile::Discard) > 0 {
            self.reshuffle();
        }
        if self.at.piles.deck_len() > 0 {
            self.at.piles.draw(1, self.chance);
            let card = self.at.piles.remove_at(Pile::Hand, 0);
            let target = if card.needs_target() { self.random_target() } else { 0 };
            self.plays.insert(0, Action::new(Op::Autoplay { card, exhaust }, 0).on(target));
        }
    }

    pub(super) fn drink(&mut self, potion: Potion, target: usize) {
        let aimed_at = potion.needs_target().then(|| self.at.who(target));
        self.emit(|| Event::PotionUsed { potion, target: aimed_at });
        self.at.potions.remove(potion);
        self.needs_survey = true;
        self.fire(Trigger::PotionDrunk, 0);
        let version = self.at.potion_version();
        self.perform(potion.def().effects, Cast { version, target, x: 0, attack_quarters: None });
    }
}
