//! The relics and potions that the player carries.

use crate::content::trigger::Trigger;
use crate::{Counter, Potion, Relic, limits};

const COUNTERS: usize = Relic::SLOTS[Relic::ALL.len()] as usize;

/// A set of relics with their counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Relics {
    held: [u64; Relic::ALL.len().div_ceil(64)],
    /// A bit for each [`Trigger`] that some held relic waits for.
    listening: u32,
    /// Whether some held relic has a counter that lasts only for the turn.
    count_turns: bool,
    pub(crate) counters: [u8; COUNTERS],
}

impl Relics {
    pub(crate) fn insert(&mut self, relic: Relic) {
        self.held[relic as usize / 64] |= 1 << (relic as usize % 64);
        self.count_turns |= relic.def().per_turn;
        for hook in relic.def().hooks() {
            self.listening |= 1 << hook.trigger as u8;
        }
    }

    #[inline]
    pub(crate) fn has(&self, relic: Relic) -> bool {
        self.held[relic as usize / 64] >> (relic as usize % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn listen_for(&self, trigger: Trigger) -> bool {
        self.listening >> trigger as u8 & 1 == 1
    }

    /// The held relics, in the table's order.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Relic> + use<> {
        let (mut words, mut word) = (self.held, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let index = word * 64 + words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(Relic::ALL[index])
        })
    }

    /// A relic's counter; 0 if it has none or is not held.
    #[inline]
    pub(crate) fn counter(&self, relic: Relic) -> u8 {
        match relic.counter() {
            Counter::None => 0,
            _ => self.counters[usize::from(Relic::SLOTS[relic as usize])],
        }
    }

    pub(crate) fn set_counter(&mut self, relic: Relic, value: u8) {
        if relic.counter() != Counter::None {
            self.counters[usize::from(Relic::SLOTS[relic as usize])] = value;
        }
    }

    /// Uses a relic that acts once, and says whether it was held and ready.
    #[inline]
    pub(crate) fn use_up(&mut self, relic: Relic) -> bool {
        let ready = self.has(relic) && self.counter(relic) == 0;
        if ready {
            self.set_counter(relic, 1);
        }
        ready
    }

    #[inline]
    pub(crate) fn reset_turn_counters(&mut self) {
        if self.count_turns {
            self.iter().filter(|relic| relic.def().per_turn).for_each(|r| self.set_counter(r, 0));
        }
    }
}

/// The potions, sorted, with the empty slots first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Potions(pub(crate) [Option<Potion>; limits::POTIONS]);

impl Potions {
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Potion> + use<> {
        self.0.into_iter().flatten()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0[limits::POTIONS - 1].is_none()
    }

    /// Adds a potion, if there is room.
    pub(crate) fn insert(&mut self, potion: Potion) {
        self.swap(None, Some(potion));
    }

    /// Takes a potion away, and says whether it was there.
    pub(crate) fn remove(&mut self, potion: Potion) -> bool {
        self.swap(Some(potion), None)
    }

    fn swap(&mut self, old: Option<Potion>, new: Option<Potion>) -> bool {
        let found = self.0.iter_mut().find(|slot| **slot == old).map(|slot| *slot = new).is_some();
        self.0.sort_unstable();
        found
    }
}
