//! The solver on each Act 1 encounter with two decks, beside a greedy player. Prints Markdown.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use duelyard_spire_solver::{Analysis, Analyst, Method, Options, Policy, playout};
use engine::{Rng, Silent};
use spire::{Encounter, Loadout, Position};

const TYPICAL_DECK: &str = "Strike,Strike,Strike,Strike,Strike,Defend,Defend,Defend,Defend,Bash+,\
    Pommel Strike,Shrug It Off,Inflame,Cleave,Uppercut,Iron Wave";
const FIGHTS: u64 = 1000;

fn analyse(position: &Position, method: Method, time: Duration) -> Analysis {
    let options = Options { method, time, memory: 1 << 30, ..Options::default() };
    Analyst::default().analyse(position, &options, &AtomicBool::new(false), |_| {})
}

fn mean_hp(position: &Position, policy: Policy) -> f64 {
    playout(position, policy, FIGHTS, 1, Options::default().threads, |_| {}).hp as f64
        / FIGHTS as f64
}

/// The columns for the exact search and the estimator.
fn against_exact(position: &Position) -> String {
    let start = Instant::now();
    let exact = analyse(position, Method::Exact, Duration::from_secs(2));
    let milliseconds = start.elapsed().as_millis();
    if !exact.exact {
        return "no | | |".into();
    }
    let estimate = analyse(position, Method::Estimate, Duration::from_millis(500));
    let chosen = exact.moves.iter().find(|entry| entry.chosen == estimate.moves[0].chosen);
    let (miss, regret) =
        (estimate.value - exact.value, chosen.map_or(f64::NAN, |entry| entry.loss));
    format!(
        "{milliseconds} ms | {:.2} | {miss:+.2} (± {:.2}) | {regret:.2}",
        exact.value, estimate.error
    )
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deck = TYPICAL_DECK.split(',').map(str::parse).collect::<Result<_, _>>()?;
    let decks =
        [("Starter", Loadout::default()), ("16-card", Loadout { deck, ..Loadout::default() })];
    for (name, loadout) in decks {
        println!(
            "\n| {name} deck | exact in 2 s | value | estimate's error | its move's loss | solver | greedy |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|");
        let (entrant, mut totals) = (loadout.check()?, [0.0; 2]);
        for &encounter in Encounter::ALL {
            let position = entrant.start(encounter, &mut Rng::new(1), &mut Silent);
            let columns = against_exact(&position);
            let [solver, greedy] =
                [Policy::Solver, Policy::Greedy].map(|policy| mean_hp(&position, policy));
            println!("| {encounter} | {columns} | {solver:.1} | {greedy:.1} |");
            totals = [totals[0] + solver, totals[1] + greedy];
        }
        let [solver, greedy] = totals.map(|total| total / Encounter::ALL.len() as f64);
        println!("| **mean** | | | | | **{solver:.1}** | **{greedy:.1}** |");
    }
    Ok(())
}
