//! `duelyard rps`

mod bot;
mod lines;
mod play;
mod score;
mod transcript;

use clap::{Args, Subcommand};

pub(crate) use self::transcript::replay;
use crate::failure::Failure;

/// Rock-paper-scissors with rounds and streaks, and a bot that reads your habits
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard rps play --bot reader")]
pub(crate) struct Rps {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Score(score::Score),
    Bot(bot::RunBot),
}

impl Rps {
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Play(command) => command.run(),
            Command::Score(command) => command.run(),
            Command::Bot(command) => command.run(),
        }
    }
}
