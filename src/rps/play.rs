//! `duelyard rps play`

use std::io::{self, IsTerminal};

use clap::Args;
use engine::Rng;
use rps::{BONUS, Bot, Commentary, Hand, Opponent, ROUND_POINTS, ROUNDS_TO_WIN, Scoreboard, Throw};

use super::lines::Lines;
use super::transcript;
use crate::failure::Failure;
use crate::options::Seed;
use crate::output::{self, STRONG};

/// Play a game against a bot in the terminal
#[derive(Args)]
#[command(after_help = "Example:\n  duelyard rps play --bot reader")]
pub(super) struct Play {
    /// Your opponent: random, or reader, which learns your habits
    #[arg(long, value_name = "NAME", default_value_t)]
    bot: Bot,
    #[command(flatten)]
    seed: Seed,
}

impl Play {
    pub(super) fn run(self) -> Result<(), Failure> {
        output::styled(STRONG, "Rock, Paper, or Scissors?")?;
        say!("A steam-powered bot challenges you! A win scores 1, a third in a row {BONUS} more.")?;
        say!("{ROUND_POINTS} points take a round, {ROUNDS_TO_WIN} rounds the game.")?;
        let mut rng = Rng::new(self.seed.or_fresh());
        let mut bot = Opponent::new(self.bot);
        let (mut lines, mut board, mut hands) =
            (Lines::default(), Scoreboard::default(), Vec::new());
        while board.winner().is_none() {
            let commitment = bot.commit(&mut rng);
            let Some(throw) = ask(&mut lines)? else {
                output::note("the game was left unfinished");
                return Ok(());
            };
            let played = board.play(commitment.reveal(throw))?;
            hands.push(played.hand);
            transcript::hand(Commentary::AGAINST_BOT, &played)?;
        }
        tell_habits(&hands)
    }
}

/// A person may try again after a slip. A script has nobody to mend it, so it is refused.
fn ask(lines: &mut Lines) -> Result<Option<Throw>, Failure> {
    let at_keyboard = io::stdin().is_terminal();
    loop {
        if at_keyboard {
            output::bytes(b"\nChoose wisely (r, p, s or quit): ")?;
        }
        let leaves = |line: &String| ["q", "quit"].contains(&line.to_lowercase().as_str());
        let Some(line) = lines.next()?.filter(|line| !leaves(line)) else { return Ok(None) };
        match line.parse() {
            Ok(throw) => return Ok(Some(throw)),
            Err(error) if at_keyboard => output::warning(error),
            Err(error) => return Err(lines.refusal(error)),
        }
    }
}

fn tell_habits(hands: &[Hand]) -> Result<(), Failure> {
    let habits = rps::habits(hands);
    if habits.is_empty() {
        return say!("\nThere was nothing to read: chance explains every pattern in your throws.");
    }
    output::styled(STRONG, "\nWhat gave you away")?;
    (habits.iter())
        .try_for_each(|habit| say!("{habit} By chance: {:.0}%.", habit.share_by_chance() * 100.0))
}
