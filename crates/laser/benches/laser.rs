//! The cost of a tick, and the bytes a second that a player is sent, on every built-in field.
//!
//! The scripted player fights each battle once. Its inputs are then played again, so that only
//! the simulation is timed.

use std::hint::black_box;
use std::time::Instant;

use duelyard_laser::{
    Bout, Campaign, Character, Command, Entrant, Pilot, Power, Session, TICKS_PER_SECOND, Tick,
    Told, duel_fields,
};
use engine::Seat;

const RUNS: usize = 200;
/// A room wraps each message as `{"game":…}`, and a WebSocket adds a header.
const ENVELOPE_BYTES: usize = r#"{"game":}"#.len() + 4;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let name = String::from("Pilot").try_into()?;
    let pilot = Entrant { name, character: Character::Pip, power: None };
    let levels = (0..).map_while(|first| {
        Session::campaign(Campaign::built_in(), first, pilot.clone(), Vec::new(), 1)
    });
    let duel = |field| Session::duel(field, [pilot.clone(), pilot.clone()], 1);

    println!("{:<22}{:>7}{:>12}{:>16}", "field", "ticks", "ns a tick", "bytes a second");
    for session in levels.chain(duel_fields().into_iter().map(duel)) {
        let (bout, bytes) = fight(session)?;
        let ticks = bout.verdict.ticks.0;
        let rate = bytes * TICKS_PER_SECOND as usize / ticks as usize;
        println!("{:<22}{ticks:>7}{:>12.0}{rate:>16}", bout.level.title(), tick_nanoseconds(&bout));
    }
    println!("{:<22}{:>7}{:>12}{:>16}", "goal: under", "", 1000, 10_000);
    Ok(())
}

/// Plays a battle, and counts the bytes sent after its countdown. In a duel the second seat
/// mirrors the first, so both move and fire all the time.
fn fight(mut session: Session) -> serde_json::Result<(Bout, usize)> {
    let (mut pilot, mut told, mut bytes) = (Pilot::default(), Told::default(), 0);
    for seat in Seat::BOTH {
        session.command(Command::Pick(seat, Power::Health));
    }
    loop {
        let buttons = pilot.input(session.battle());
        session.command(Command::Hold(Seat::First, Tick(0), buttons));
        session.command(Command::Hold(Seat::Second, Tick(0), buttons.mirrored()));
        let ended = session.tick();
        if let Some(news) = session.news(&mut told).filter(|_| session.battle().age() > Tick(0)) {
            bytes += serde_json::to_vec(&news)?.len() + ENVELOPE_BYTES;
        }
        if let Some(bout) = ended {
            return Ok((bout, bytes));
        }
    }
}

/// The median over the runs, with events collected as a server collects them.
fn tick_nanoseconds(bout: &Bout) -> f64 {
    let run = || {
        let start = Instant::now();
        let battle = black_box(bout).play(|_, events| _ = black_box(events));
        let time = start.elapsed();
        assert_eq!(battle.verdict().as_ref(), Some(&bout.verdict));
        time
    };
    let mut times: Vec<_> = std::iter::repeat_with(run).take(RUNS).collect();
    times.sort_unstable();
    times[RUNS / 2].as_nanos() as f64 / f64::from(bout.verdict.ticks.0)
}
