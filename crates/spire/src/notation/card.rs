//! A card as text: `Bash+`, `Searing Blow+3`, `Rampage+ (+8) (cost 0 this turn)`.

use std::fmt;
use std::str::FromStr;

use engine::names::{self, UnknownName};
use engine::text::excerpt;

use super::{serde_as_text, split_notes};
use crate::content::card_def::Bonus;
use crate::{Card, CardId, limits};

/// Why a text is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// No card has that name.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// It cannot have so many upgrades.
    #[error("{0} cannot be upgraded {1}")]
    Upgrades(CardId, &'static str),
    /// A note in brackets is unreadable, or does not suit the card.
    #[error(
        "{0} cannot have ({1}): a card may have (cost N) and (cost N this turn) with N up to 9, \
         (free once), and for Rampage and Ritual Dagger (+N)"
    )]
    Note(CardId, String),
}

impl Card {
    /// Its name with its upgrades, and none of the state that goes in brackets.
    pub fn title(self) -> String {
        match self.upgrades() {
            0 => self.id().to_string(),
            1 => format!("{}+", self.id()),
            upgrades => format!("{}+{upgrades}", self.id()),
        }
    }

    /// The card with one note applied, if it is one that the card can have.
    fn noted(self, note: &str) -> Option<Card> {
        let note = note.to_lowercase();
        let cost = |text: &str| {
            text.parse().ok().filter(|&cost| cost <= Card::MOST_COST && self.has_number_cost())
        };
        match note.split_whitespace().collect::<Vec<_>>()[..] {
            ["cost", number] => Some(self.with_cost(cost(number)?)),
            ["cost", number, "this", "turn"] => Some(self.with_cost_this_turn(cost(number)?)),
            ["free", "once"] => Some(self.free_once(true)),
            [number] if self.def().bonus == Bonus::Growth || self.id() == CardId::Unknown => {
                let number = number.parse().ok().filter(|n| (0..=limits::NUMBER).contains(n))?;
                Some(self.with_extra(number))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title())?;
        if self.growth() > 0 {
            write!(f, " (+{})", self.growth())?;
        }
        if self.id() == CardId::Unknown && self.extra() > 0 {
            write!(f, " ({})", self.extra())?;
        }
        if self.lasting_cost() != self.def().cost[self.version()] {
            write!(f, " (cost {})", self.lasting_cost())?;
        }
        if self.turn_cost() != self.lasting_cost() {
            write!(f, " (cost {} this turn)", self.turn_cost())?;
        }
        if self.is_free_once() {
            f.write_str(" (free once)")?;
        }
        Ok(())
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let (title, notes) = split_notes(text);
        let (name, upgrades) = match title.rsplit_once('+').map(|(name, n)| (name, n.trim())) {
            Some((name, "")) => (name, 1),
            Some((name, number)) => number.parse().map_or((title, 0), |n: u32| (name, n)),
            None => (title, 0),
        };
        let id =
            names::find("card", name.trim(), CardId::real(), |id| id.name()).or_else(|error| {
                (name == CardId::Unknown.name()).then_some(CardId::Unknown).ok_or(error)
            })?;
        let card = Card::new(id).with_upgrades(upgrades.min(i32::MAX as u32) as i32);
        if card.upgrades() as u32 != upgrades {
            let limit = ["at all", "more than once", "so often"][card.upgrades().min(2) as usize];
            return Err(CardError::Upgrades(id, limit));
        }
        // A lasting cost resets the cost for this turn, so it has to be applied first.
        let (passing, lasting): (Vec<_>, Vec<_>) = notes.partition(|note| note.ends_with("turn"));
        (lasting.into_iter().chain(passing))
            .try_fold(card, |card, note| card.noted(note).ok_or(CardError::Note(id, excerpt(note))))
    }
}

serde_as_text!(Card);
