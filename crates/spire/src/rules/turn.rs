//! The end of the player's turn and the start of the next, in the order in which they happen.

use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::card_def::{Moment, traits};
use crate::content::effect::Op;
use crate::content::trigger::Trigger;
use crate::state::capped_sum;
use crate::state::pending::Action;
use crate::{Card, CardId, Event, Pile, Power, Relic, limits};

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    #[inline]
    pub(super) fn end_turn(&mut self) {
        self.let_enemies_act();
        self.begin_next_round();
    }

    #[inline]
    pub(super) fn let_enemies_act(&mut self) {
        self.emit(|| Event::TurnEnded);
        self.fire(Trigger::TurnEnding, 0);
        self.settle();
        match &mut self.at.pending {
            Some(pending) => pending.keep(Action::new(Op::EndTurn, 0)),
            None => self.close_round(),
        }
    }

    /// Goes on with the end of a turn after Nilry's Codex has been answered.
    pub(super) fn resume_end_turn(&mut self) {
        self.close_round();
        self.begin_next_round();
    }

    #[inline]
    fn close_round(&mut self) {
        if self.holds(traits::ACTS_AT_TURN_END) {
            self.suffer_hand();
        }
        if self.is_decided() {
            return;
        }
        self.fire(Trigger::TurnEnd, 0);
        if self.is_idle() && !self.holds(traits::ETHEREAL) {
            // With nothing to come between them, the steps below need no queue.
            self.discard_hand();
            self.drop_enemy_block();
        } else {
            self.later(Action::new(Op::DiscardHand, 0));
            self.later(Action::new(Op::PassTurn, 0));
            self.settle();
        }
        self.enemies_act();
        if !self.is_decided() {
            self.fire(Trigger::RoundEnd, 0);
        }
    }

    /// Whether a card in hand has this watched trait.
    #[inline]
    fn holds(&self, watched: u16) -> bool {
        self.at.watched & watched != 0 && self.at.hand().iter().any(|card| card.is(watched))
    }

    /// Burns and curses play themselves, one after another.
    fn suffer_hand(&mut self) {
        let hand = self.hand_copy();
        for &card in &hand {
            let (times, effects) = match card.def().reaction {
                Some((Moment::TurnEnd, effects)) => (1, effects),
                Some((Moment::TurnEndPerCard, effects)) => (hand.len() as i32, effects),
                _ => continue,
            };
            if self.is_decided() {
                return;
            }
            for effect in effects {
                self.later(Action::new(
                    effect.op,
                    i32::from(effect.amount[card.version()]) * times,
                ));
            }
            // Pride alone is not played, and so stays in hand.
            if card.id() != CardId::Pride && self.at.piles.remove(Pile::Hand, card) {
                self.later(Action::new(Op::Finish { card, exhaust: false }, 0));
            }
            self.settle();
        }
    }

    #[inline]
    pub(super) fn discard_hand(&mut self) {
        if self.holds(traits::ETHEREAL) {
            self.exhaust_from_hand(|card| card.is(traits::ETHEREAL));
        }
        if self.at.relics.has(Relic::RunicPyramid) {
            self.at.piles.update(Pile::Hand, Card::at_rest);
        } else {
            self.at.piles.discard_hand();
        }
    }

    /// What the discards set off directly comes before the enemies lose their Block, and what
    /// that sets off in turn comes after.
    pub(super) fn pass_turn(&mut self) {
        // Vulnerable is spared its first fading only if it came after this point.
        self.fresh &= !Power::Vulnerable.bit();
        self.later(Action::new(Op::DropEnemyBlock, 0));
    }

    #[inline]
    fn begin_next_round(&mut self) {
        if !self.is_halted() {
            self.at.roll_intents(self.chance);
            self.start_turn();
        }
    }

    #[inline]
    pub(super) fn start_turn(&mut self) {
        if self.is_halted() {
            return;
        }
        let (player, relics) = (&mut self.at.player, &self.at.relics);
        if !player.has(Power::Barricade) {
            player.block = if relics.has(Relic::Calipers) { (player.block - 15).max(0) } else { 0 };
        }
        player.energy = if relics.has(Relic::IceCream) {
            capped_sum(player.energy, player.max_energy())
        } else {
            player.max_energy
        };
        (player.cards_played, player.panache_count) = (0, 0);
        self.at.turn = (self.at.turn + 1).min(limits::NUMBER as i16);
        self.open_turn(0);
    }

    /// Sets off the start of a turn around its draw, which is of at least `least` cards.
    #[inline]
    pub(super) fn open_turn(&mut self, least: usize) {
        let turn = self.at.turn();
        self.emit(|| Event::TurnStarted(turn));
        self.fire(Trigger::TurnStart, 0);
        let count = least.max(if self.at.relics.has(Relic::SneckoEye) { 7 } else { 5 });
        let quiet = self.at.player.present & Power::LISTENING[Trigger::HandDrawn as usize] == 0
            && !self.at.relics.listen_for(Trigger::HandDrawn);
        if quiet && self.is_idle() {
            self.draw(count);
        } else {
            self.later(Action::new(Op::Draw, count as i32));
            self.fire(Trigger::HandDrawn, 0);
        }
        self.at.relics.reset_turn_counters();
    }
}
