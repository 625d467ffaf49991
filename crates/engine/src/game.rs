//! The contract of a turn-based game.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{Index, IndexMut};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Chance, Events};

/// A place at the table. A game for one uses only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The seat whose payoff the solver maximises.
    First,
    /// Its opponent.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The opposite seat.
    #[inline]
    #[must_use]
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// A position of a turn-based game for one or two, with its rules.
///
/// Where both seats have moves they move at once: the position holds the first move to arrive,
/// hidden from every other [`view`](Game::view), until the second comes.
pub trait Game: Clone + Eq + Hash + Debug {
    /// A decision of one seat.
    type Move: Clone + PartialEq + Debug + Serialize + DeserializeOwned;
    /// Something that happened, for everyone to see.
    type Event;
    /// What one seat, or a spectator, may know.
    type View: PartialEq + Debug;

    /// The legal moves of `seat`: none when it is waiting or the game is over.
    fn moves(&self, seat: Seat) -> Vec<Self::Move>;

    /// Makes a move that came from [`moves`](Game::moves).
    fn play_unchecked(
        &mut self,
        seat: Seat,
        chosen: &Self::Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    );

    /// What a finished game is worth to the first seat, 0 or more; `None` while it goes on.
    /// With two players a win is 1 and a loss 0.
    fn payoff(&self) -> Option<f64>;

    /// The position as `viewer` may see it; `None` is a spectator.
    fn view(&self, viewer: Option<Seat>) -> Self::View;

    /// Makes a move if it is legal.
    ///
    /// # Errors
    ///
    /// Says why it is not, and leaves the position untouched.
    fn play(
        &mut self,
        seat: Seat,
        chosen: &Self::Move,
        chance: &mut impl Chance,
        events: &mut impl Events<Self::Event>,
    ) -> Result<(), IllegalMove> {
        match self.moves(seat) {
            legal if legal.contains(chosen) => {
                self.play_unchecked(seat, chosen, chance, events);
                Ok(())
            }
            _ if self.payoff().is_some() => Err(IllegalMove::GameOver),
            legal if legal.is_empty() => Err(IllegalMove::NotYourTurn),
            _ => Err(IllegalMove::NotOffered),
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody can move any more.
    #[error("the game is over")]
    GameOver,
    /// The seat is waiting for the other.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The seat has moves, but not this one.
    #[error("that move is not legal here")]
    NotOffered,
}
