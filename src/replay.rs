//! `duelyard replay`

use std::path::PathBuf;

use clap::Args;
use engine::names;

use crate::failure::Failure;
use crate::input;

/// Checks a record's JSON against the rules and prints what happened.
type PlayBack = fn(&str) -> Result<(), Failure>;

const GAMES: &[(&str, PlayBack)] = &[
    (arena::GAME, crate::arena::replay),
    (laser::GAME, crate::laser::replay),
    (rps::GAME, crate::rps::replay),
    (spire::GAME, crate::spire::replay),
];

/// Play back a saved match of any game, and check it against the rules
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard replay fight.json")]
pub(crate) struct Replay {
    /// The replay, or - for the standard input
    file: PathBuf,
}

impl Replay {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let json = input::text(&self.file)?;
        play_back(&json).map_err(|failure| match failure {
            Failure::Input(reason) => {
                Failure::Input(format!("{}: {reason}", input::name(&self.file)))
            }
            other => other,
        })
    }
}

fn play_back(json: &str) -> Result<(), Failure> {
    let game = engine::recorded_game(json)?;
    let (_, play_back) = names::find("game", &game, GAMES, |(name, _)| *name)?;
    play_back(json)
}
