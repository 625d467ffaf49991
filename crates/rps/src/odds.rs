//! Exact chances against random play.

use std::sync::LazyLock;

use engine::{Seat, Solution};
use serde::Serialize;

use crate::{Duel, Scoreboard};

static SOLUTION: LazyLock<Solution<Duel>> =
    LazyLock::new(|| Solution::new(&Duel::default(), usize::MAX).expect("no limit was set"));

/// A seat's chances if either side throws at random from here on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Odds {
    /// The chance of the current round, or of the last one if the game is over.
    pub round: f64,
    /// The chance of the game.
    pub game: f64,
}

impl Odds {
    /// The first seat's chances.
    pub fn of(board: Scoreboard) -> Self {
        let value = |board: Scoreboard| {
            SOLUTION.value(&board.into()).expect("only play can make a scoreboard")
        };
        let round = if board.winner().is_some() { board } else { board.as_decider() };
        Self { round: value(round), game: value(board) }
    }

    /// Turns the first seat's chances into those of `seat`.
    #[must_use]
    pub fn for_seat(self, seat: Seat) -> Self {
        match seat {
            Seat::First => self,
            Seat::Second => Self { round: 1.0 - self.round, game: 1.0 - self.game },
        }
    }
}
