//! The three attacks that every fighter has.

use std::ops::Index;

use serde::{Deserialize, Serialize};

/// One of a fighter's attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Attack {
    /// Attack 1: 70%, attack × 1.
    #[serde(rename = "attack1")]
    One,
    /// Attack 2: 25%, attack × 2.
    #[serde(rename = "attack2")]
    Two,
    /// Special: 5%, strength × 6.
    #[serde(rename = "special")]
    Special,
}

impl Attack {
    /// The attacks, likeliest first.
    pub const ALL: [Attack; 3] = [Self::One, Self::Two, Self::Special];

    /// Out of 100: the chance that it is rolled or, in pick mode, that it lands.
    #[inline]
    pub const fn percent(self) -> u32 {
        [70, 25, 5][self as usize]
    }

    /// [`percent`](Self::percent) as a fraction.
    #[inline]
    pub const fn chance(self) -> f64 {
        self.percent() as f64 / 100.0
    }

    /// What it is called when its fighter has no name for it.
    pub fn label(self) -> &'static str {
        ["Attack 1", "Attack 2", "Special"][self]
    }
}

impl<T> Index<Attack> for [T; 3] {
    type Output = T;

    #[inline]
    fn index(&self, attack: Attack) -> &T {
        &self[attack as usize]
    }
}
