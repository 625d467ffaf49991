//! What release 0.1 stored and linked to still opens whole. Its fixtures never change: a new
//! format gets a folder and a test of its own.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::client::{Client, data_folder, fresh_server, serve, text};
use super::harness::{HOST, Server};
use crate::support::{duelyard, json, stdout};

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/0.1/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn upgraded_server() -> (TempDir, Server) {
    let data = data_folder();
    fs::copy(fixture("duelyard.sqlite"), data.path().join("duelyard.sqlite")).expect("it copies");
    let server = serve(data.path(), &["--levels", &fixture("levels")]);
    (data, server)
}

/// The words on the page that a link leads to, without its markup.
fn words(server: &Server, link: &str) -> String {
    let response = server.get(HOST, link);
    if let Some(next) = response.headers().get("location").and_then(|next| next.to_str().ok()) {
        return words(server, next.split('#').next().unwrap_or(next));
    }
    let (status, page) = (response.status(), text(response));
    let texts = page.split('<').filter_map(|element| Some(element.split_once('>')?.1));
    let words = texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    assert_eq!(status, 200, "{link}: {words}");
    words
}

fn assert_shows(server: &Server, link: &str, expected: &str) {
    let words = words(server, link);
    assert!(words.contains(expected), "{link} lacks {expected:?}: {words}");
}

#[test]
fn links() {
    let (_data, server) = fresh_server(&[]);
    for row in fs::read_to_string(fixture("links.tsv")).unwrap().lines() {
        let (link, expected) = row.split_once('\t').unwrap();
        assert_shows(&server, link, expected);
    }
}

#[test]
fn replays() {
    for (game, expected) in [
        ("arena", "Zoë uses Drip for 103 (double damage). Cinder has 0 left."),
        ("laser", "Ada scores 400."),
        ("rps", "Ada won the game, 2–0!"),
        ("spire", "with you at 64/80 HP."),
    ] {
        let told = stdout(&mut duelyard(&["replay", &fixture(&format!("replays/{game}.json"))]));
        assert!(told.contains(expected), "{told}");
    }
}

#[test]
fn rosters() {
    for roster in ["roster.csv", "roster.toml"].map(fixture) {
        let mut odds = duelyard(&["arena", "odds", "Cinder", "Zoë", "--json", "--roster", &roster]);
        assert_eq!(json(&mut odds)["damage"], json!([[24, 47, 523], [103, 205, 2681]]));
    }
}

#[test]
fn fighters_levels_scores_and_coached_fights() {
    let (_data, server) = upgraded_server();
    for (link, expected) in [
        ("/arena/fighters", "Zoë water Health 310 Attack 48 Defense 66"),
        ("/arena/fighters", "Glub."),
        ("/arena/fighters/1", "Change a fighter"),
        ("/arena/lab?roster=cFg-Fu7pxlxck1PWdZz3", "Cinder loses to everyone."),
        ("/laser", "The Pantry"),
        ("/laser/scores?campaign=custom&level=scarecrow", "1 Ada 400"),
        ("/laser/replays/1", "Ada scores 400 in 0:00.66"),
        ("/spire/coach", "Jaw Worm Won, 60 → 66 HP"),
        ("/spire/coach/1", "Turn 1 Bash Strike"),
    ] {
        assert_shows(&server, link, expected);
    }
    let picture =
        server.get(HOST, "/arena/portrait?name=Zo%C3%AB&type=water&id=tI-SB89GJw-u1DwA49iZ");
    assert_eq!(picture.headers()["content-type"], "image/png");
}

#[tokio::test]
async fn rooms_go_on_with_their_seats_tallies_and_waiting_moves() {
    let (_data, server) = upgraded_server();

    let [host, mut guest] = Client::players(&server, "/rooms/jc6cq4n10f").await;
    assert_eq!(host.latest["room"]["tally"]["wins"], json!([1, 0]));
    assert_eq!(host.latest["game"]["view"]["chosen"], "scissors");
    guest.throw("rock").await;
    guest.until("/game/view/board/points", json!([0, 2])).await;
    assert_shows(&server, "/rooms/jc6cq4n10f/replays/1", "Ada won the match.");

    let host = Client::join(&server, HOST, "/rooms/4f5dsbf3gj").await;
    assert_eq!(host.latest["game"]["view"]["health"], json!([291, 291]));

    let host = Client::join(&server, HOST, "/rooms/528jzd1v96").await;
    assert_eq!(host.latest["room"]["outcome"], json!({"winner": "first", "by": "resignation"}));
}
