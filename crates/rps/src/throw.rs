//! The three throws, and which beats which.

use std::fmt;
use std::str::FromStr;

use engine::Chance;
use engine::names::{self, UnknownName};
use serde::{Deserialize, Serialize};

/// A shape of the hand. Each beats the one before it, and the first beats the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum Throw {
    /// Beats scissors.
    Rock,
    /// Beats rock.
    Paper,
    /// Beats paper.
    Scissors,
}

impl Throw {
    /// All three, in order.
    pub const ALL: [Throw; 3] = [Throw::Rock, Throw::Paper, Throw::Scissors];

    /// Any of the three, each equally likely.
    pub fn random(chance: &mut impl Chance) -> Throw {
        Throw::ALL[chance.below(3) as usize]
    }

    /// The throw that beats this one.
    #[must_use]
    pub fn counter(self) -> Throw {
        Throw::ALL[(self as usize + 1) % 3]
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Throw::Rock => "rock",
            Throw::Paper => "paper",
            Throw::Scissors => "scissors",
        }
    }

    /// The first letter of its name.
    pub fn letter(self) -> &'static str {
        &self.name()[..1]
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name or its first letter, in any letter case.
impl FromStr for Throw {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        (Throw::ALL.into_iter())
            .find(|throw| text.trim().eq_ignore_ascii_case(throw.letter()))
            .map_or_else(|| names::find("throw", text, Throw::ALL, |throw| throw.name()), Ok)
    }
}

impl TryFrom<String> for Throw {
    type Error = UnknownName;

    fn try_from(text: String) -> Result<Self, UnknownName> {
        text.parse()
    }
}
