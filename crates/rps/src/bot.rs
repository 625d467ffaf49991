//! The opponents. A bot sits in the second seat.

use std::fmt;
use std::str::FromStr;

use engine::Chance;
use engine::names::{self, UnknownName};

use crate::reader::Reader;
use crate::{Hand, Prior, Throw};

/// A kind of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    /// Throws uniformly at random.
    #[default]
    Random,
    /// Predicts the next throw from the hands so far.
    Reader,
}

impl Bot {
    /// Every kind.
    pub const ALL: [Bot; 2] = [Bot::Random, Bot::Reader];

    /// Its name in a command or a link.
    pub fn name(self) -> &'static str {
        match self {
            Bot::Random => "random",
            Bot::Reader => "reader",
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Bot {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("bot", text, Bot::ALL, |bot| bot.name())
    }
}

/// A bot in the middle of a match.
///
/// It cannot cheat: [`commit`](Self::commit) takes no throw, and the [`Commitment`] that does
/// take one has its own fixed already.
#[derive(Clone, Debug)]
pub struct Opponent {
    reader: Option<Reader>,
}

/// A bot's throw, fixed before it has seen the other.
#[derive(Debug)]
#[must_use = "the bot learns nothing until the other throw is revealed"]
pub struct Commitment<'a> {
    opponent: &'a mut Opponent,
    throw: Throw,
}

impl Opponent {
    /// A bot that has seen no hand yet.
    pub fn new(bot: Bot) -> Self {
        match bot {
            Bot::Random => Self { reader: None },
            Bot::Reader => Self::reader_with(Prior::built_in()),
        }
    }

    /// A reader that starts from other knowledge of people than the built-in one.
    #[doc(hidden)]
    pub fn reader_with(prior: Prior) -> Self {
        Self { reader: Some(Reader::new(prior)) }
    }

    /// The same bot once it has played `hands`.
    #[must_use]
    pub fn after(mut self, hands: impl IntoIterator<Item = Hand>) -> Self {
        hands.into_iter().for_each(|hand| self.learn(hand));
        self
    }

    /// Chooses the next throw.
    pub fn commit(&mut self, chance: &mut impl Chance) -> Commitment<'_> {
        let throw = match &self.reader {
            Some(reader) => reader.choose(chance),
            None => Throw::random(chance),
        };
        Commitment { opponent: self, throw }
    }

    fn learn(&mut self, hand: Hand) {
        if let Some(reader) = &mut self.reader {
            reader.learn(hand);
        }
    }
}

impl Commitment<'_> {
    /// What the bot throws.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// Shows the bot the first seat's throw, which completes the hand.
    pub fn reveal(self, theirs: Throw) -> Hand {
        let hand = Hand([theirs, self.throw]);
        self.opponent.learn(hand);
        hand
    }
}
