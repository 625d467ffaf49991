//! The exact search on starter-deck fights, beside the engine's plain solver where that can cope.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use duelyard_spire_solver::{Analyst, Method, Options};
use engine::Solution;
use spire::Position;

const PLAIN_POSITIONS: usize = 300_000;

/// Each with its value where the plain solver cannot give it, so that a quick wrong answer fails.
const FIGHTS: [(&str, &str, Option<f64>); 3] = [
    (
        "Cultist, an endgame",
        r#"hp=20&enemies=[{"name":"Cultist","hp":48,"nextMove":"Incantation"}]"#,
        None,
    ),
    ("Jaw Worm, the opening", "hp=80", Some(79.356082369)),
    (
        "Gremlin Nob, 84 HP",
        r#"enemies=[{"name":"Gremlin Nob","hp":84,"maxHp":84,"nextMove":"Bellow"}]"#,
        Some(54.606686238),
    ),
];

/// The best of five runs, and the bytes of its tables.
fn tuned(position: &Position, threads: usize, value: f64) -> (Duration, usize) {
    let time = Duration::from_secs(60);
    let options = Options { method: Method::Exact, time, threads, ..Options::default() };
    let run = |_| {
        let (mut analyst, start) = (Analyst::default(), Instant::now());
        let analysis = analyst.analyse(position, &options, &AtomicBool::new(false), |_| {});
        assert!(analysis.exact && (analysis.value - value).abs() < 1e-6, "{analysis:?}");
        (start.elapsed(), analyst.bytes())
    };
    (0..5).map(run).min().unwrap_or_default()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let cores = Options::default().threads;
    for (name, link, known) in FIGHTS {
        let (position, start) = (link.parse()?, Instant::now());
        let plain = Solution::new(&position, PLAIN_POSITIONS).map(|all| all.value(&position));
        let (baseline, value) = match plain {
            Ok(value) => (format!("{:.1?}", start.elapsed()), value),
            Err(error) => (format!("gave up after {:.1?}: {error}", start.elapsed()), known),
        };
        let value = value.ok_or("no value to check against")?;
        let ((one, bytes), (all, _)) = (tuned(&position, 1, value), tuned(&position, cores, value));
        println!(
            "{name}: {one:.1?} and {} KB; {all:.1?} on {cores} threads; plain {baseline}",
            bytes >> 10
        );
    }
    Ok(())
}
