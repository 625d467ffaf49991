//! Chance with its answers written down.

use crate::Chance;

/// Gives prepared answers in order: an index for each choice that a rule asks for.
///
/// It replays a record, and lets a test force a roll instead of hunting for a seed.
#[derive(Clone, Debug)]
pub struct Script<'a> {
    rolls: &'a [u32],
    misfit: bool,
}

impl<'a> Script<'a> {
    /// Prepares the answers.
    pub fn new(rolls: &'a [u32]) -> Self {
        Self { rolls, misfit: false }
    }

    /// Whether every answer was possible, and the rules asked for no more and no fewer.
    pub fn fitted(&self) -> bool {
        !self.misfit && self.rolls.is_empty()
    }

    fn next(&mut self, possible: impl Fn(u32) -> bool) -> Option<u32> {
        let roll = self.rolls.split_off_first().copied().filter(|&roll| possible(roll));
        self.misfit |= roll.is_none();
        roll
    }
}

impl Chance for Script<'_> {
    fn below(&mut self, count: u32) -> u32 {
        self.next(|roll| roll < count).unwrap_or(0)
    }

    fn weighted(&mut self, weights: &[u32]) -> usize {
        self.next(|roll| weights.get(roll as usize).is_some_and(|&weight| weight > 0))
            .map(|roll| roll as usize)
            .or_else(|| weights.iter().position(|&weight| weight > 0))
            .unwrap_or(0)
    }
}

/// Passes choices on to another source and notes the answers for a [`Script`].
pub(crate) struct Transcript<'a, C> {
    pub(crate) source: &'a mut C,
    pub(crate) rolls: Vec<u32>,
}

impl<C: Chance> Chance for Transcript<'_, C> {
    fn below(&mut self, count: u32) -> u32 {
        let roll = self.source.below(count);
        self.rolls.push(roll);
        roll
    }

    fn weighted(&mut self, weights: &[u32]) -> usize {
        let index = self.source.weighted(weights);
        self.rolls.push(index as u32);
        index
    }
}
