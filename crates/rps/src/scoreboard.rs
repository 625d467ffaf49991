//! Points, streaks and rounds.

use engine::{IllegalMove, Seat};
use serde::Serialize;

use crate::Hand;

/// This many wins in a row bring the bonus.
pub const STREAK: u8 = 3;
/// The extra points for a full streak.
pub const BONUS: u8 = 2;
/// The points that take a round.
pub const ROUND_POINTS: u8 = 10;
/// The rounds that win the game.
pub const ROUNDS_TO_WIN: u8 = 2;

/// How a game stands between two hands. Every pair is the first seat's, then the second's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Scoreboard {
    points: [u8; 2],
    streaks: [u8; 2],
    rounds: [u8; 2],
}

/// A hand, with all that came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Played {
    /// The throws.
    pub hand: Hand,
    /// Whether it completed its winner's streak.
    pub bonus: bool,
    /// The final points of the round, if its winner took the round with it.
    pub round: Option<[u8; 2]>,
    /// The scoreboard that it left.
    pub after: Scoreboard,
}

impl Scoreboard {
    /// The points in the current round.
    pub fn points(self) -> [u8; 2] {
        self.points
    }

    /// The wins in a row that count towards a bonus.
    pub fn streaks(self) -> [u8; 2] {
        self.streaks
    }

    /// The rounds taken.
    pub fn rounds(self) -> [u8; 2] {
        self.rounds
    }

    /// Who has won the game, once it is over.
    pub fn winner(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.rounds[seat] == ROUNDS_TO_WIN)
    }

    /// Scores a hand.
    ///
    /// # Errors
    ///
    /// If the game is over.
    pub fn play(&mut self, hand: Hand) -> Result<Played, IllegalMove> {
        match self.winner() {
            Some(_) => Err(IllegalMove::GameOver),
            None => Ok(self.play_unchecked(hand)),
        }
    }

    pub(crate) fn play_unchecked(&mut self, hand: Hand) -> Played {
        let streaks = std::mem::take(&mut self.streaks);
        let Some(winner) = hand.winner() else {
            return Played { hand, bonus: false, round: None, after: *self };
        };
        let bonus = streaks[winner] + 1 == STREAK;
        self.points[winner] += if bonus { 1 + BONUS } else { 1 };
        let round = (self.points[winner] >= ROUND_POINTS).then_some(self.points);
        if round.is_some() {
            self.rounds[winner] += 1;
            self.points = [0, 0];
        } else if !bonus {
            self.streaks[winner] = streaks[winner] + 1;
        }
        Played { hand, bonus, round, after: *self }
    }

    /// The same round, with the whole game hanging on it.
    pub(crate) fn as_decider(self) -> Self {
        Self { rounds: [ROUNDS_TO_WIN - 1; 2], ..self }
    }
}
