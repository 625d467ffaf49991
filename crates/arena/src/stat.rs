//! A fighter's numbers, and the ways in which people write them.

use std::fmt;
use std::str::FromStr;

use engine::names::fold;

/// The part of a bad value that a message quotes.
const QUOTED: usize = 30;

/// A whole number from 1 to 9,999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stat(u16);

/// Why a text is not a [`Stat`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StatError {
    /// It is no number, a fraction, or out of range.
    #[error("{0:?} is not a whole number from 1 to 9,999")]
    Invalid(String),
    /// Its mark could be a decimal point or could group thousands.
    #[error("{0:?} could have decimals or thousands; write it in digits alone")]
    Ambiguous(String),
}

/// The mark that a text is more likely to group its thousands with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Thousands {
    #[default]
    Comma,
    /// As in the countries whose spreadsheets separate cells with semicolons.
    Point,
}

impl Stat {
    /// The lowest: 1.
    pub const MIN: Stat = Stat(1);
    /// The highest: 9,999.
    pub const MAX: Stat = Stat(9_999);

    /// `value`, if it is in range.
    pub fn new(value: u32) -> Option<Stat> {
        (Self::MIN.get()..=Self::MAX.get()).contains(&value).then_some(Stat(value as u16))
    }

    /// The number.
    #[inline]
    pub const fn get(self) -> u32 {
        self.0 as u32
    }

    /// Reads `1200`, `1,200`, `1 200`, `1200.0`, `1.200,00`, `1.2e3` and the like.
    pub(crate) fn parse(text: &str, usual: Thousands) -> Result<Stat, StatError> {
        if let Some(stat) = text.parse().ok().and_then(Stat::new) {
            return Ok(stat);
        }
        let quoted = || text.chars().take(QUOTED).collect();
        let plain = fold(text);
        match (Self::with_decimals(&plain), Self::with_thousands(&plain)) {
            (Some(stat), None) => Ok(stat),
            (None, None) => Err(StatError::Invalid(quoted())),
            (decimal, Some((stat, mark))) => {
                let doubtful = match (mark, usual) {
                    ('.', Thousands::Comma) => !plain.contains(','),
                    ('.' | ',', Thousands::Point) => decimal.is_some(),
                    _ => false,
                };
                if doubtful { Err(StatError::Ambiguous(quoted())) } else { Ok(stat) }
            }
        }
    }

    fn with_decimals(text: &str) -> Option<Stat> {
        // `12,000` is twelve thousand to most people, and so out of range.
        if text.split_once(',').is_some_and(|(whole, rest)| whole.len() > 1 && rest.len() == 3) {
            return None;
        }
        let value: f64 = text.replacen(',', ".", 1).parse().ok()?;
        (value.fract() == 0.0).then(|| Stat::new(value as u32))?
    }

    /// The range leaves room for one mark only, after the first digit.
    fn with_thousands(text: &str) -> Option<(Stat, char)> {
        let (first, rest) = text.split_at_checked(1)?;
        let mark = rest.chars().next().filter(|mark| ",.' ".contains(*mark))?;
        let (hundreds, decimals) = rest[1..].split_at_checked(3)?;
        let zeros = decimals.strip_prefix([',', '.']).filter(|_| !decimals.starts_with(mark));
        let whole = decimals.is_empty() || zeros?.bytes().all(|digit| digit == b'0');
        let value = format!("{first}{hundreds}").parse().ok().filter(|&n| whole && n >= 1000)?;
        Some((Stat::new(value)?, mark))
    }
}

impl FromStr for Stat {
    type Err = StatError;

    fn from_str(text: &str) -> Result<Self, StatError> {
        Self::parse(text, Thousands::default())
    }
}

impl fmt::Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
