//! Time, counted in ticks.

use std::fmt;
use std::ops::Add;

use serde::{Deserialize, Serialize};

/// How many times a second the simulation steps, on every machine.
pub const TICKS_PER_SECOND: u32 = 60;

/// A number of ticks since some start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tick(pub u32);

impl Add<u32> for Tick {
    type Output = Tick;

    fn add(self, ticks: u32) -> Tick {
        Tick(self.0.saturating_add(ticks))
    }
}

/// As a stopwatch shows it: `1:07.25`.
impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        let hundredths = self.0 % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
        write!(f, "{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}

/// The whole number of ticks nearest to a time in milliseconds.
pub(crate) const fn ticks(milliseconds: i32) -> u32 {
    (milliseconds.unsigned_abs() * TICKS_PER_SECOND + 500) / 1000
}
