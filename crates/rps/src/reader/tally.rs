//! Counts of what a player threw in each situation.

use engine::Seat;

use super::lean::Lean;
use super::recent::Recent;
use crate::Hand;

/// Counts shrink towards knowing nothing as if this many more hands had shown no pattern.
const DOUBT: f32 = 2.0;
/// A count below this is dropped, before it becomes a slow subnormal number.
const FORGOTTEN: f32 = 1e-9;

/// What makes two moments of a match alike. Each pair is by seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Context {
    /// How many of the latest throws must be the same.
    pub(super) depths: [usize; 2],
    /// The hands' numbers must be equal modulo this.
    pub(super) period: usize,
    /// Throws are counted in steps from an origin: the sum of these multiples of the last two.
    /// With `[1, 0]`, rock then paper is the same as paper then scissors.
    pub(super) origin: [usize; 2],
}

impl Context {
    pub(super) const fn last(depths: [usize; 2]) -> Self {
        Self { depths, period: 1, origin: [0, 0] }
    }

    pub(super) const fn relative_to(self, origin: [usize; 2]) -> Self {
        Self { origin, ..self }
    }

    pub(super) const fn every(self, period: usize) -> Self {
        Self { period, ..self }
    }

    fn situations(self) -> usize {
        self.period * 3_usize.pow((self.depths[0] + self.depths[1]) as u32)
    }

    /// The number of the present situation, and the origin.
    fn locate(self, recent: &Recent) -> (usize, usize) {
        let [first, second] = &recent.throws;
        let origin = (self.origin[0] * first[0] + self.origin[1] * second[0]) % 3;
        let throws = first[..self.depths[0]].iter().chain(&second[..self.depths[1]]);
        let digit = |number, throw| number * 3 + (throw + 3 - origin) % 3;
        (throws.fold(recent.count % self.period, digit), origin)
    }
}

/// One player's throws in each situation of a context.
#[derive(Clone, Debug)]
pub(super) struct Tally {
    context: Context,
    watched: Seat,
    /// What is left of a situation's counts each time it comes again.
    memory: f32,
    counts: Vec<[f32; 3]>,
    situation: usize,
    origin: usize,
}

/// The weights of rock, paper and scissors in the present situation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts([f32; 3]);

impl Tally {
    pub(super) fn new(context: Context, watched: Seat, memory: f32) -> Self {
        let counts = vec![[0.0; 3]; context.situations()];
        Self { context, watched, memory, counts, situation: 0, origin: 0 }
    }

    /// Counts `hand`, and moves on to the situation that `recent`, which ends with it, makes.
    pub(super) fn learn(&mut self, hand: Hand, recent: &Recent) {
        let counts = &mut self.counts[self.situation];
        for count in &mut *counts {
            *count = if *count < FORGOTTEN { 0.0 } else { *count * self.memory };
        }
        counts[(hand.throw(self.watched) as usize + 3 - self.origin) % 3] += 1.0;
        (self.situation, self.origin) = self.context.locate(recent);
    }

    pub(super) fn counts(&self) -> Counts {
        let [same, next, other] = self.counts[self.situation];
        Counts(match self.origin {
            0 => [same, next, other],
            1 => [other, same, next],
            _ => [next, other, same],
        })
    }
}

impl Counts {
    pub(super) fn average(self) -> Lean {
        Lean::weigh(self.0) * (1.0 / (self.0[0] + self.0[1] + self.0[2] + DOUBT))
    }

    pub(super) fn commonest(self) -> Lean {
        Lean::highest(self.0)
    }

    pub(super) fn rarest(self) -> Lean {
        Lean::highest(self.0.map(|count| -count))
    }

    /// What somebody who kept these counts would throw against them.
    pub(super) fn best_reply(self) -> Lean {
        let [rock, paper, scissors] = self.0;
        Lean::highest([scissors - paper, rock - scissors, paper - rock])
    }
}
