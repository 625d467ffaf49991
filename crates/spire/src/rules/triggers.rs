//! Setting off the powers and relics that wait for a moment.

use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::effect::Effect;
use crate::content::relic_def::Gate;
use crate::content::trigger::{Timing, Trigger};
use crate::state::pending::Action;
use crate::{CardKind, Event, Power, Rank, Relic};

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    /// Sets off all that waits for `trigger`. `target` is the enemy that it concerns, if any.
    #[inline(always)]
    pub(super) fn fire(&mut self, trigger: Trigger, target: usize) {
        let powers = self.at.player.present & Power::LISTENING[trigger as usize];
        if powers != 0 || self.at.relics.listen_for(trigger) {
            self.fire_listeners(trigger, powers, target);
        }
    }

    #[inline(never)]
    fn fire_listeners(&mut self, trigger: Trigger, mut powers: u64, target: usize) {
        if trigger.relics_first() {
            self.fire_relics(trigger, target);
        }
        while powers != 0 {
            self.fire_power(Power::ALL[powers.trailing_zeros() as usize], trigger, target);
            powers &= powers - 1;
        }
        if !trigger.relics_first() {
            self.fire_relics(trigger, target);
        }
    }

    fn fire_power(&mut self, power: Power, trigger: Trigger, target: usize) {
        let def = power.def();
        if let Some((_, timing, effects)) = def.hook.filter(|hook| hook.0 == trigger) {
            self.schedule_all(timing, effects, self.at.player.power(power), target);
        }
        if def.ends == Some(trigger) {
            self.at.player.set(power, 0);
        } else if def.fades == Some(trigger) && self.fresh & power.bit() == 0 {
            self.at.player.spend(power);
        }
    }

    fn fire_relics(&mut self, trigger: Trigger, target: usize) {
        if !self.at.relics.listen_for(trigger) {
            return;
        }
        for relic in self.at.relics.iter() {
            for hook in relic.def().hooks().filter(|hook| hook.trigger == trigger) {
                if let times @ 1.. = self.pass_gate(relic, hook.gate) {
                    self.emit(|| Event::RelicActed(relic));
                    self.schedule_all(hook.timing, hook.effects, times, target);
                }
            }
        }
    }

    /// Moves a relic's counter on, and gives what to multiply its amounts by: 0 if it rests.
    fn pass_gate(&mut self, relic: Relic, gate: Gate) -> i32 {
        let at = &*self.at;
        let count = at.relics.counter(relic);
        let (passes, count) = match gate {
            Gate::Always => (true, count),
            Gate::Once => (count == 0, 1),
            Gate::Every(period) => (count + 1 == period, (count + 1) % period),
            Gate::BeforeTenth => (count == 8, (count + 1) % 10),
            Gate::Tally(most) => (false, most.min(count + 1)),
            Gate::TallyAtMost(most) => (at.turn > 1 && count <= most, count),
            Gate::AllKinds => {
                let kinds = count | 1 << (self.playing.kind() as u8) & 7;
                (kinds == 7, kinds % 7)
            }
            Gate::Charged => (count > 0, count - u8::from(count > 0)),
            Gate::PerCharge => return count.into(),
            Gate::PerCurse => {
                let curses = at.piles.all().iter().filter(|card| card.kind() == CardKind::Curse);
                return curses.count() as i32;
            }
            Gate::OnTurn(turn) => (at.turn == i16::from(turn), count),
            Gate::NoBlock => (at.player.block == 0, count),
            Gate::Bloodied => (at.player.is_bloodied(), count),
            Gate::Elite => (at.rank() == Rank::Elite, count),
            Gate::Boss => (at.rank() == Rank::Boss, count),
        };
        self.at.relics.set_counter(relic, count);
        passes.into()
    }

    fn schedule_all(&mut self, timing: Timing, effects: &[Effect], times: i32, target: usize) {
        for effect in effects {
            let amount = i32::from(effect.amount[0]) * times;
            self.schedule(timing, Action::new(effect.op, amount).on(target));
        }
    }
}
