//! The shape of an entry in the table of relics.

use super::effect::Effect;
use super::trigger::{Timing, Trigger};
use crate::Relic;

#[derive(Clone, Copy, Debug)]
pub(crate) struct RelicDef {
    pub(crate) name: &'static str,
    pub(crate) id: &'static str,
    pub(crate) hooks: [Option<Hook>; 2],
    /// What it does that no hook says: a change to a rule, which that rule looks up.
    pub(crate) rule: &'static str,
    pub(crate) counter: Counter,
    /// Whether the counter goes back to 0 with each turn.
    pub(crate) per_turn: bool,
    /// Whether it adds 1 to each turn's energy.
    pub(crate) energy: bool,
    pub(crate) unmodelled: bool,
}

/// What a relic remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    /// Nothing.
    None,
    /// Whether it has acted: 0 or 1, written `(used)`.
    Used,
    /// A number from 0 to this one.
    UpTo(u8),
    /// The types of card played this turn: 1 for an attack, 2 a skill and 4 a power, added up.
    CardKinds,
}

impl Counter {
    /// The highest value that it can hold.
    pub const fn most(self) -> u8 {
        match self {
            Counter::None => 0,
            Counter::Used => 1,
            Counter::UpTo(most) => most,
            Counter::CardKinds => 6,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Hook {
    pub(crate) trigger: Trigger,
    pub(crate) gate: Gate,
    pub(crate) timing: Timing,
    pub(crate) effects: &'static [Effect],
}

/// What decides whether a hook acts when its trigger comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gate {
    Always,
    /// Only the first time.
    Once,
    /// Every so many times.
    Every(u8),
    /// One time before each tenth.
    BeforeTenth,
    /// Never: it only counts, up to this number.
    Tally(u8),
    /// If the last turn's tally is no higher than this.
    TallyAtMost(u8),
    /// Each time that an attack, a skill and a power have all been played.
    AllKinds,
    /// If the counter is above 0.
    Charged,
    /// With its amounts multiplied by the counter.
    PerCharge,
    /// With its amounts multiplied by the curses in the deck.
    PerCurse,
    OnTurn(u8),
    NoBlock,
    Bloodied,
    Elite,
    Boss,
}

pub(super) const fn relic(name: &'static str) -> RelicDef {
    RelicDef {
        name,
        id: name,
        hooks: [None; 2],
        rule: "",
        counter: Counter::None,
        per_turn: false,
        energy: false,
        unmodelled: false,
    }
}

impl RelicDef {
    pub(super) const fn id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    pub(super) const fn rule(self, rule: &'static str) -> Self {
        Self { rule, ..self }
    }

    pub(super) const fn counter(self, counter: Counter) -> Self {
        Self { counter, ..self }
    }

    pub(super) const fn per_turn(self) -> Self {
        Self { per_turn: true, ..self }
    }

    pub(super) const fn energy(self) -> Self {
        Self { energy: true, ..self }
    }

    pub(super) const fn unmodelled(self) -> Self {
        Self { unmodelled: true, ..self }
    }

    pub(super) const fn on(self, trigger: Trigger, effects: &'static [Effect]) -> Self {
        self.on_if(trigger, Gate::Always, effects)
    }

    pub(super) const fn on_if(
        mut self,
        trigger: Trigger,
        gate: Gate,
        effects: &'static [Effect],
    ) -> Self {
        let free = self.hooks[0].is_some() as usize;
        assert!(self.hooks[free].is_none(), "a relic has room for two hooks");
        self.hooks[free] = Some(Hook { trigger, gate, timing: Timing::Queued, effects });
        self.counter(match gate {
            Gate::Once | Gate::Tally(1) => Counter::Used,
            Gate::Every(count) => Counter::UpTo(count - 1),
            Gate::BeforeTenth => Counter::UpTo(9),
            Gate::Tally(most) => Counter::UpTo(most),
            Gate::AllKinds => Counter::CardKinds,
            _ => self.counter,
        })
    }

    /// Puts the effects of the last hook ahead of the actions that are waiting.
    pub(super) const fn at_once(mut self) -> Self {
        if let Some(hook) = &mut self.hooks[self.hooks[1].is_some() as usize] {
            hook.timing = Timing::AtOnce;
        }
        self
    }

    pub(crate) fn hooks(&self) -> impl Iterator<Item = &Hook> {
        self.hooks.iter().flatten()
    }
}

impl Relic {
    /// Each relic's place among those that have a counter, and last how many do.
    pub(crate) const SLOTS: [u8; Relic::ALL.len() + 1] = {
        let mut slots = [0; Relic::ALL.len() + 1];
        let mut index = 0;
        while index < Relic::ALL.len() {
            let counts = !matches!(Relic::ALL[index].def().counter, Counter::None);
            slots[index + 1] = slots[index] + counts as u8;
            index += 1;
        }
        slots
    };

    /// What it remembers.
    pub const fn counter(self) -> Counter {
        self.def().counter
    }

    /// Whether the rules leave out something that it does in a fight.
    pub const fn is_unmodelled(self) -> bool {
        self.def().unmodelled
    }

    /// Whether it does anything in a fight.
    pub const fn matters_in_combat(self) -> bool {
        let def = self.def();
        def.hooks[0].is_some() || !def.rule.is_empty() || def.energy
    }
}
