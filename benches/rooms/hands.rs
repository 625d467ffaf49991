//! Rooms of rock-paper-scissors. A move counts when it is acknowledged, and so stored.

use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use engine::Rng;
use futures_util::{SinkExt, StreamExt};
use rps::Throw;
use serde::Deserialize;
use serde::de::IgnoredAny;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use crate::Figures;
use crate::harness::{BINARY, GUEST, HOST, Socket};
use crate::subject::{MEASURED, Subject, WARM_UP};

#[derive(Clone, Copy)]
pub(crate) struct Load {
    pub rooms: u32,
    /// Between a hand and the next.
    pub pause: Duration,
    pub format: &'static str,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Notice {
    Game {
        #[serde(rename = "match")]
        number: u32,
        prompt: u32,
        moves: Vec<IgnoredAny>,
    },
    Room {
        #[serde(rename = "match")]
        number: u32,
        phase: String,
    },
}

type RoundTrips = Arc<Mutex<Vec<Duration>>>;

pub(crate) async fn play(load: Load) -> Figures {
    let subject = Subject::start(Command::new(BINARY));
    let (round_trips, mut players) = (RoundTrips::default(), JoinSet::new());
    let mut sockets = Vec::new();
    for index in 0..load.rooms {
        let room = subject.server.fill_room(&[("game", "rps")]);
        for secret in [HOST, GUEST] {
            sockets.push((index, subject.server.join(secret, &room, load.format).await));
        }
    }
    for (seed, (index, socket)) in (0..).zip(sockets) {
        // The rooms' hands are spread evenly over the pause.
        let start = Instant::now() + load.pause * index / load.rooms;
        players.spawn(player(socket, Rng::new(seed), start, load.pause, round_trips.clone()));
    }
    let take_round_trips = || std::mem::take(&mut *round_trips.lock().expect("no player panics"));

    sleep(WARM_UP).await;
    take_round_trips();
    let (start, cpu_before) = (Instant::now(), subject.cpu_seconds());
    sleep(MEASURED).await;
    let (seconds, cpu_seconds) =
        (start.elapsed().as_secs_f64(), subject.cpu_seconds() - cpu_before);
    let mut times = take_round_trips();
    assert!(players.try_join_next().is_none(), "a player was refused or cut off");

    times.sort_unstable();
    let percentile = |rank: usize| times[times.len() * rank / 100].as_secs_f64() * 1000.0;
    let figures = Figures {
        moves_per_second: times.len() as f64 / seconds,
        moves_per_server_cpu_second: times.len() as f64 / cpu_seconds,
        p50_ms: percentile(50),
        p99_ms: percentile(99),
        rss_loaded_mib: subject.resident_mib(),
    };
    players.shutdown().await;
    figures
}

/// Throws at random whenever it may, and asks for a rematch when a match is over.
async fn player(
    mut socket: Socket,
    mut rng: Rng,
    start: Instant,
    pause: Duration,
    times: RoundTrips,
) {
    sleep_until(start).await;
    let (mut answered, mut finished, mut sent_at) = ((0, 0), 0, None::<Instant>);
    while let Some(Ok(message)) = socket.next().await {
        let Message::Text(text) = message else { continue };
        let reply = match serde_json::from_str(&text).expect("only news comes") {
            Notice::Game { number, prompt, moves } if (number, prompt) > answered => {
                if let Some(sent_at) = sent_at.take() {
                    times.lock().expect("no player panics").push(sent_at.elapsed());
                }
                if moves.is_empty() {
                    continue;
                }
                if !pause.is_zero() {
                    sleep(pause).await;
                }
                (answered, sent_at) = ((number, prompt), Some(Instant::now()));
                let throw = Throw::random(&mut rng);
                format!(r#"{{"play":{{"match":{number},"prompt":{prompt},"move":"{throw}"}}}}"#)
            }
            Notice::Room { number, phase } if phase == "over" && number > finished => {
                finished = number;
                r#""rematch""#.to_owned()
            }
            _ => continue,
        };
        socket.send(Message::text(reply)).await.expect("the socket stays open");
    }
}
