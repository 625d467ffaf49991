//! `duelyard rps bot`

use clap::Args;
use engine::Rng;
use rps::{Bot, Opponent};

use super::lines::Lines;
use crate::failure::Failure;
use crate::options::Seed;
use crate::output;

/// Play as a bot against another program
///
/// Prints a throw as a line, reads the opponent's as a line, and repeats until the input ends.
#[derive(Args)]
#[command(after_help = "Example:\n  yes rock | head -20 | duelyard rps bot reader --seed 1")]
pub(super) struct RunBot {
    /// Which bot: random or reader
    bot: Bot,
    #[command(flatten)]
    seed: Seed,
}

impl RunBot {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut rng = Rng::new(self.seed.or_fresh());
        let mut bot = Opponent::new(self.bot);
        let mut lines = Lines::default();
        loop {
            let commitment = bot.commit(&mut rng);
            output::bytes(format!("{}\n", commitment.throw()).as_bytes())?;
            let Some(line) = lines.next()? else { return Ok(()) };
            commitment.reveal(line.parse().map_err(|error| lines.refusal(error))?);
        }
    }
}
