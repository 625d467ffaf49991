//! How many laser duels one core holds. A tick is on time if it runs before the next is due.

use std::process::Command;
use std::time::Duration;

use engine::{Chance, Rng};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, interval_at, sleep};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{BINARY, GUEST, HOST, Socket};
use crate::subject::{MEASURED, Subject, WARM_UP};

const STEP: usize = 100;
const WANTED_ON_TIME: f64 = 0.99;
/// A player changes keys, and its page times the round trip, this often.
const INPUT_EVERY: Duration = Duration::from_millis(200);
const UP: u32 = 1;
const DOWN: u32 = 2;
const FIRE: u32 = 16;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Counts {
    ticks: f64,
    late_ticks: f64,
}

pub(crate) async fn report() {
    println!("\nlaser duels, with the server held to one core");
    println!("   duels   ticks/s   on time    CPU      MiB");
    let [servers_core, players_core] = outer_cores();
    // Left alone, the kernel moves the players to the core that wakes them, which is the server's.
    let own_id = std::process::id().to_string();
    let moved =
        Command::new("taskset").args(["--cpu-list", "--pid", &players_core, &own_id]).output();
    assert!(moved.is_ok_and(|moved| moved.status.success()), "taskset moves this process");
    let mut on_one_core = Command::new("taskset");
    on_one_core.args(["--cpu-list", &servers_core, BINARY]);
    let subject = Subject::start(on_one_core);
    let (mut players, mut held) = (JoinSet::new(), 0);
    loop {
        for _ in 0..STEP {
            let room = subject.server.fill_room(&[("game", "laser")]);
            for (secret, seat) in [(HOST, "first"), (GUEST, "second")] {
                let socket = subject.server.join(secret, &room, "html").await;
                players.spawn(player(socket, seat, Rng::new(players.len() as u64)));
            }
        }
        let on_time = measure(&subject, held + STEP).await;
        if on_time < WANTED_ON_TIME || players.try_join_next().is_some() {
            break;
        }
        held += STEP;
    }
    players.shutdown().await;
    println!("one core held {held} duels with 99% of ticks on time; the aim is 200");
}

/// Returns the share of the ticks that all the duels should have had that ran on time.
async fn measure(subject: &Subject, duels: usize) -> f64 {
    let counts = || -> Counts {
        let body = subject.server.get(HOST, "/api/rooms/load").into_body();
        serde_json::from_reader(body.into_reader()).expect("the server tells its load")
    };
    sleep(WARM_UP).await;
    let (before, start, cpu_before) = (counts(), Instant::now(), subject.cpu_seconds());
    sleep(MEASURED).await;
    let (after, seconds) = (counts(), start.elapsed().as_secs_f64());
    let (ticks, late) = (after.ticks - before.ticks, after.late_ticks - before.late_ticks);
    // A duel that stood still would otherwise count as punctual.
    let expected = ticks.max(duels as f64 * MEASURED.as_secs_f64() * 60.0);
    let on_time = (ticks - late) / expected;
    let cpu = (subject.cpu_seconds() - cpu_before) / seconds;
    print!("{duels:8}{:10.0}{:9.2}%", ticks / seconds, 100.0 * on_time);
    println!("{:6.0}%{:9.1}", 100.0 * cpu, subject.resident_mib());
    on_time
}

/// Runs up and down, firing that way, so that lasers fly and the duel never ends.
async fn player(mut socket: Socket, seat: &str, mut rng: Rng) -> Option<()> {
    let text = |message: serde_json::Value| Message::text(message.to_string());
    socket.send(text(json!({"play": {"pick": [seat, "speed"]}}))).await.ok()?;
    let offset = INPUT_EVERY * rng.below(1000) / 1000;
    let mut inputs = interval_at(Instant::now() + offset, INPUT_EVERY);
    loop {
        tokio::select! {
            message = socket.next() => drop(message?.ok()?),
            _ = inputs.tick() => {
                let buttons = FIRE | [UP, DOWN][rng.below(2) as usize];
                socket.send(text(json!({"play": {"hold": [seat, 0, buttons]}}))).await.ok()?;
                socket.send(text(json!({"ping": 0}))).await.ok()?;
            }
        }
    }
}

/// The first and the last of the cores that this process may use.
fn outer_cores() -> [String; 2] {
    let status = std::fs::read_to_string("/proc/self/status").expect("this is Linux");
    let list = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:"));
    let cores: Vec<_> = list.expect("status lists the cores").trim().split([',', '-']).collect();
    [cores[0], cores[cores.len() - 1]].map(String::from)
}
