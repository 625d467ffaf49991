//! Values that check their own limits as they are read, so that an error has a line.

use std::fmt;

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Bounded<const LEAST: i32, const MOST: i32>(pub(crate) i32);

impl<'de, const LEAST: i32, const MOST: i32> Deserialize<'de> for Bounded<LEAST, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Within(LEAST, MOST)).map(Self)
    }
}

struct Within(i32, i32);

impl Visitor<'_> for Within {
    type Value = i32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from {} to {}", self.0, self.1)
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<i32, E> {
        (i32::try_from(number).ok())
            .filter(|number| (self.0..=self.1).contains(number))
            .ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<i32, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }
}

/// Reads a list of up to `MOST` entries.
pub(crate) fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    match Vec::deserialize(deserializer)? {
        list if list.len() <= MOST => Ok(list),
        list => Err(de::Error::invalid_length(list.len(), &&*format!("at most {MOST} entries"))),
    }
}

/// One line of 1 to `MOST` characters, safe to show in a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const MOST: usize>(pub(crate) String);

/// The name of a player, a boss or a level.
pub type Name = Line<40>;

/// Why a text is not a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// It is empty, or too long.
    #[error("this text has {found} characters: use 1 to {most}")]
    Length {
        /// How many characters it has.
        found: usize,
        /// How many it may have.
        most: usize,
    },
    /// It holds a character that would steer a terminal or turn the text round.
    #[error("this text holds a control character: remove it")]
    Control,
}

impl<const MOST: usize> TryFrom<String> for Line<MOST> {
    type Error = LineError;

    fn try_from(text: String) -> Result<Self, LineError> {
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        match line.chars().count() {
            found if found == 0 || found > MOST => Err(LineError::Length { found, most: MOST }),
            _ if engine::text::printable(&line) != line => Err(LineError::Control),
            _ => Ok(Self(line)),
        }
    }
}

impl<const MOST: usize> Line<MOST> {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl<const MOST: usize> fmt::Display for Line<MOST> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
