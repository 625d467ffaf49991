//! Loads the real server over loopback. It reads `/proc`, so it needs Linux.
//!
//! `cargo bench --bench rooms` runs every part, and `-- moves`, `-- latency` or `-- duels` one.
//! `BOARDGAMEIO` may name a folder whose `node bench.js` puts the same load on boardgame.io and
//! prints its figures as JSON; that is then run first, as the baseline.

mod duels;
mod hands;
#[path = "../../tests/cli/serving/harness.rs"]
mod harness;
mod subject;

use std::process::Command;
use std::time::Duration;

use serde::Deserialize;

use crate::hands::Load;

/// What a run of rock-paper-scissors measured.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    moves_per_second: f64,
    moves_per_server_cpu_second: f64,
    p50_ms: f64,
    p99_ms: f64,
    #[serde(rename = "rssLoadedMiB")]
    rss_loaded_mib: f64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(1 << 16).expect("the limit on open files can be read");
    let chosen: Vec<_> = std::env::args().skip(1).filter(|part| !part.starts_with('-')).collect();
    let wants = |part: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == part);
    if wants("moves") {
        heading("100 rooms in which both throw as soon as a hand is revealed");
        let baseline = boardgame_io();
        if let Some(figures) = &baseline {
            row("boardgame.io", figures, None);
        }
        for format in ["json", "html"] {
            let figures = hands::play(Load { rooms: 100, pause: Duration::ZERO, format }).await;
            row(&format!("duelyard, {format}"), &figures, baseline.as_ref());
        }
    }
    if wants("latency") {
        heading("2,000 rooms that play a hand a second");
        let load = Load { rooms: 2000, pause: Duration::from_secs(1), format: "html" };
        row("duelyard, html", &hands::play(load).await, None);
    }
    if wants("duels") {
        duels::report().await;
    }
}

fn boardgame_io() -> Option<Figures> {
    let folder = std::env::var_os("BOARDGAMEIO")?;
    let run = Command::new("node").arg("bench.js").current_dir(folder).output();
    let printed = run.expect("node runs in the BOARDGAMEIO folder").stdout;
    Some(serde_json::from_slice(&printed).expect("bench.js prints its figures"))
}

fn heading(load: &str) {
    println!("\n{load}\n{:16}   moves/s  moves/CPU s   p50 ms   p99 ms      MiB", "");
}

fn row(name: &str, figures: &Figures, baseline: Option<&Figures>) {
    let &Figures { moves_per_second, moves_per_server_cpu_second, p50_ms, p99_ms, rss_loaded_mib } =
        figures;
    print!("{name:16}{moves_per_second:10.0}{moves_per_server_cpu_second:13.0}");
    print!("{p50_ms:9.2}{p99_ms:9.2}{rss_loaded_mib:9.1}");
    if let Some(baseline) = baseline {
        let speed = moves_per_server_cpu_second / baseline.moves_per_server_cpu_second;
        let memory = 100.0 * rss_loaded_mib / baseline.rss_loaded_mib;
        print!("   {speed:.1} times the moves in {memory:.0}% of the memory");
    }
    println!();
}
