//! One hand: a throw of each seat.

use std::fmt;
use std::str::FromStr;

use engine::Seat;
use engine::names::UnknownName;
use serde::Serialize;

use crate::Throw;

/// The throws of the first seat and the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Hand(pub [Throw; 2]);

impl Hand {
    /// What `seat` threw.
    pub fn throw(self, seat: Seat) -> Throw {
        self.0[seat]
    }

    /// Who won it, unless it was a tie.
    pub fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.throw(seat) == self.throw(seat.other()).counter())
    }
}

/// Writes `rock:paper`, or with `{:#}` the short form `rp`.
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.0;
        if f.alternate() {
            write!(f, "{}{}", first.letter(), second.letter())
        } else {
            write!(f, "{first}:{second}")
        }
    }
}

/// Why a text is not a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnreadableHand {
    /// It does not have two parts.
    #[error("a hand is two throws, yours first, as in \"rock:paper\" or \"rp\"")]
    NotAPair,
    /// A part is not a throw.
    #[error(transparent)]
    Throw(#[from] UnknownName),
}

/// Reads `rock:paper`, `r:p` or `rp`.
impl FromStr for Hand {
    type Err = UnreadableHand;

    fn from_str(text: &str) -> Result<Self, UnreadableHand> {
        let text = text.trim();
        let (first, second) = (text.split_once(':'))
            .or_else(|| text.split_at_checked(1).filter(|_| text.len() == 2))
            .filter(|(first, second)| !first.is_empty() && !second.is_empty())
            .filter(|(_, second)| !second.contains(':'))
            .ok_or(UnreadableHand::NotAPair)?;
        Ok(Hand([first.parse()?, second.parse()?]))
    }
}
