//! Fits the reader's prior to recorded games, and cross-validates it.
//!
//! ```sh
//! cargo run --release -p duelyard-rps --example fit -- GAMES > crates/rps/src/reader/prior.txt
//! ```
//!
//! GAMES has a game on each line: a person's throws as `r`, `p` and `s`, a space, and their
//! opponent's. The weights go to stdout and the figures to stderr.

use std::error::Error;
use std::process::ExitCode;

use duelyard_rps::{Hand, Opponent, Prior, Throw, habits};
use engine::{Rng, Seat};

const FOLDS: usize = 8;
/// About the length of one game.
const EARLY: usize = 50;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name the file of recorded games")?;
    let bytes = std::fs::read(&path).map_err(|error| format!("cannot read {path}: {error}"))?;
    let games = (1..)
        .zip(engine::text::decode(&bytes).lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .map(|(number, line)| read_game(line).map_err(|e| format!("{path}, line {number}: {e}")))
        .collect::<Result<Vec<_>, _>>()?;
    if games.len() < FOLDS {
        return Err(format!("{path} has {} games, and {FOLDS} are needed", games.len()).into());
    }
    let games: Vec<&[Hand]> = games.iter().map(Vec::as_slice).collect();
    print!("{}", Prior::fit(&games));

    let replays: Vec<_> = (0..FOLDS).flat_map(|fold| replay_unseen(&games, fold)).collect();
    let early = share_won(replays.iter().flat_map(|game| game.iter().take(EARLY)));
    let overall = share_won(replays.iter().flatten());
    eprintln!("on unseen people: first {EARLY} hands {early:.3}, all hands {overall:.3}");
    let readable = games.iter().filter(|game| !habits(&game[..game.len().min(EARLY)]).is_empty());
    eprintln!("a habit shows within {EARLY} hands for {} of {}", readable.count(), games.len());
    Ok(())
}

fn read_game(line: &str) -> Result<Vec<Hand>, Box<dyn Error>> {
    let throws = |letters: &str| -> Result<Vec<Throw>, _> {
        letters.chars().map(|letter| letter.to_string().parse()).collect()
    };
    match line.split_whitespace().map(throws).collect::<Result<Vec<_>, _>>()?.as_slice() {
        [person, other] if person.len() == other.len() => {
            Ok(person.iter().zip(other).map(|(&first, &second)| Hand([first, second])).collect())
        }
        _ => Err("a game is two equally long runs of throws with a space between".into()),
    }
}

/// Plays the people of one fold against a reader fitted to all the others.
fn replay_unseen(games: &[&[Hand]], fold: usize) -> Vec<Vec<Hand>> {
    let part = |held_out: bool| {
        let chosen = (0..games.len()).filter(move |index| (index % FOLDS == fold) == held_out);
        chosen.map(|index| games[index])
    };
    let fresh = Opponent::reader_with(Prior::fit(&part(false).collect::<Vec<_>>()));
    let mut rng = Rng::new(fold as u64);
    let replay = |game: &[Hand]| {
        let mut reader = fresh.clone();
        game.iter().map(|hand| reader.commit(&mut rng).reveal(hand.throw(Seat::First))).collect()
    };
    part(true).map(replay).collect()
}

/// The bot's share of the hands that were not ties.
fn share_won<'a>(hands: impl Iterator<Item = &'a Hand>) -> f64 {
    let mut wins = [0.0; 2];
    hands.filter_map(|hand| hand.winner()).for_each(|winner| wins[winner] += 1.0);
    wins[Seat::Second] / (wins[0] + wins[1])
}
