use std::sync::atomic::AtomicBool;
use std::time::Duration;

use duelyard_spire_solver::{Analysis, Analyst, Method, MoveValue, Options};
use spire::Position;

/// Limits that no test comes near, however slow the machine.
pub(crate) fn exactly() -> Options {
    let time = Duration::from_secs(3600);
    Options { method: Method::Exact, time, memory: 1 << 30, threads: 1, ..Options::default() }
}

pub(crate) fn position(link: &str) -> Position {
    link.parse().expect("the test's position is legal")
}

/// A position with one enemy, whose other fields are the inside of a JSON object.
pub(crate) fn against(name: &str, hp: i32, next: &str, rest: &str) -> Position {
    position(&format!(
        r#"enemies=[{{"name":"{name}","hp":{hp},"maxHp":{hp},"nextMove":"{next}"}}]&{rest}"#
    ))
}

pub(crate) fn analyse(position: &Position, options: &Options) -> Analysis {
    Analyst::default().analyse(position, options, &AtomicBool::new(false), |_| {})
}

pub(crate) fn entry<'a>(analysis: &'a Analysis, label: &str) -> &'a MoveValue {
    analysis.moves.iter().find(|entry| entry.label.contains(label)).expect("the move is listed")
}

#[track_caller]
pub(crate) fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-6, "{actual} is not {expected}");
}
