//! What 1,000 of the reader's throws cost, early and late in a match.
//!
//! ```sh
//! cargo bench -p duelyard-rps
//! ```

use std::time::{Duration, Instant};

use duelyard_rps::{Bot, Opponent, Throw};
use engine::{Chance, Rng, Seat};

const THROWS: usize = 1_000;
const LATE: usize = 100_000;
/// The fastest of these counts, since other work can only slow a run down.
const RUNS: usize = 15;
/// The champion of the International RoShamBo Programming Competition, in OpenSpiel.
const GREENBERG: Duration = Duration::from_millis(60);

/// Plays somebody who favours rock, and gives the reader's lead.
fn play(reader: &mut Opponent, rng: &mut Rng, throws: usize) -> i32 {
    let mut wins = [0; 2];
    for _ in 0..throws {
        let hand = reader.commit(rng).reveal(Throw::ALL[rng.weighted(&[3, 1, 1])]);
        hand.winner().into_iter().for_each(|winner| wins[winner] += 1);
    }
    wins[Seat::Second] - wins[Seat::First]
}

fn main() {
    let mut rng = Rng::new(1);
    for before in [0, LATE] {
        let mut start = Opponent::new(Bot::Reader);
        play(&mut start, &mut rng, before);
        let run = |_| {
            let (mut reader, clock) = (start.clone(), Instant::now());
            assert!(play(&mut reader, &mut rng, THROWS) > 200, "the reader has stopped reading");
            clock.elapsed()
        };
        let time = (0..RUNS).map(run).min().expect("there are runs");
        println!(
            "{THROWS} throws after {before:>6}: {time:>6.1?} (Greenberg: about {GREENBERG:?}, {:.1}x)",
            GREENBERG.div_duration_f64(time)
        );
    }
}
