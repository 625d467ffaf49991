//! `duelyard rps score`

use clap::Args;
use engine::Seat;
use rps::{Commentary, Hand, Odds, Played, Scoreboard, Throw};
use serde::Serialize;

use super::transcript;
use crate::failure::Failure;
use crate::output;

/// Score a list of hands, and give your chances from there against random play
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard rps score rock:paper scissors:paper p:r r:s")]
pub(super) struct Score {
    /// The hands in order, each as your throw and the bot's
    #[arg(value_name = "YOURS:THEIRS", required = true)]
    hands: Vec<String>,
    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

/// Every pair is yours, then theirs.
#[derive(Serialize)]
struct Report {
    hands: Vec<HandReport>,
    #[serde(flatten)]
    standing: Standing,
    winner: Option<&'static str>,
    odds: Odds,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct HandReport {
    yours: Throw,
    theirs: Throw,
    winner: Option<&'static str>,
    bonus: bool,
    /// The final points of the round that this hand ended.
    round_score: Option<[u8; 2]>,
    #[serde(flatten)]
    after: Standing,
}

#[derive(Serialize)]
struct Standing {
    score: [u8; 2],
    streak: [u8; 2],
    rounds: [u8; 2],
}

impl Score {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut board = Scoreboard::default();
        let mut played = Vec::new();
        for (number, text) in (1..).zip(&self.hands) {
            let refusal = |reason| Failure::input(format!("hand {number}, {text:?}: {reason}"));
            let hand = text.parse::<Hand>().map_err(|error| refusal(error.to_string()))?;
            let too_late = |error| refusal(format!("{error}; leave out the hands from here on"));
            played.push(board.play(hand).map_err(too_late)?);
        }
        let odds = Odds::of(board);
        if self.json {
            let hands = played.iter().map(HandReport::from).collect();
            let winner = board.winner().map(side);
            return output::json(&Report { hands, standing: board.into(), winner, odds });
        }
        played.iter().try_for_each(|played| transcript::hand(Commentary::AGAINST_BOT, played))?;
        if board.winner().is_none() {
            let [round, game] = [odds.round, odds.game].map(|chance| chance * 100.0);
            say!(
                "\nAgainst random play you win the round {round:.1}% and the game {game:.1}% of the time."
            )?;
        }
        Ok(())
    }
}

fn side(seat: Seat) -> &'static str {
    ["you", "them"][seat]
}

impl From<&Played> for HandReport {
    fn from(played: &Played) -> Self {
        let Hand([yours, theirs]) = played.hand;
        Self {
            yours,
            theirs,
            winner: played.hand.winner().map(side),
            bonus: played.bonus,
            round_score: played.round,
            after: played.after.into(),
        }
    }
}

impl From<Scoreboard> for Standing {
    fn from(board: Scoreboard) -> Self {
        Self { score: board.points(), streak: board.streaks(), rounds: board.rounds() }
    }
}
