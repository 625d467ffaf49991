//! Random playouts on one thread: `cargo bench -p duelyard-spire --bench playout`.
//!
//! Each figure is the fastest of many short rounds, which a busy machine disturbs least. Dealing
//! the fight is timed along with its moves.

use std::hint::black_box;
use std::time::Instant;

use duelyard_spire::{Encounter, Loadout, Position};
use engine::{Rng, Silent};

const ROUNDS: u64 = 400;
const FIGHTS: u32 = 500;

/// sts_lightspeed's millions of moves a second with the starter deck against Jaw Worm, on a
/// machine where the plain solver takes 3.7 s over Gremlin Nob.
const BASELINE: f64 = 2.4;

const FIFTEEN_CARDS: &str = "Strike,Strike,Strike,Strike,Defend,Defend,Defend,Defend,Bash+,\
                             Pommel Strike,Shrug It Off,Inflame,Carnage,Twin Strike,True Grit";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deck = FIFTEEN_CARDS.split(',').map(str::parse).collect::<Result<_, _>>()?;
    println!("{:<34}{BASELINE:>6.1} million moves a second", "baseline: sts_lightspeed, Jaw Worm");
    for (name, loadout, encounter) in [
        ("starter deck, Jaw Worm", Loadout::default(), Encounter::JawWorm),
        ("starter deck, Gremlin Nob", Loadout::default(), Encounter::GremlinNob),
        ("15 cards, Lagavulin", Loadout { deck, ..Loadout::default() }, Encounter::Lagavulin),
    ] {
        let entrant = loadout.check()?;
        let deal = |rng: &mut Rng| entrant.start(encounter, rng, &mut Silent);
        let fastest = (0..ROUNDS).map(|seed| round(&deal, seed)).fold(0.0, f64::max) / 1e6;
        println!("{name:<34}{fastest:>6.1} million, {:.1} times the baseline", fastest / BASELINE);
    }
    Ok(())
}

/// The moves a second of one round.
fn round(deal: &impl Fn(&mut Rng) -> Position, seed: u64) -> f64 {
    let (mut rng, began) = (Rng::new(seed), Instant::now());
    let moves: u32 = (0..FIGHTS).map(|_| black_box(deal(&mut rng).play_out(&mut rng)).moves).sum();
    f64::from(moves) / began.elapsed().as_secs_f64()
}
