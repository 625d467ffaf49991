//! The laser duel's levels, forms and seats.

use std::fs::{self, File};
use std::process::Command;

use serde_json::json;

use super::client::{Client, data_folder, fresh_server, text};
use super::harness::{BINARY, HOST, Server};
use crate::support::{duelyard, refusal};

#[test]
fn a_bad_level_is_reported_with_its_line_and_the_others_load_in_order() {
    let (data, levels) = (data_folder(), data_folder());
    for (name, contents) in [
        ("10 last.TOML", "title = 'Tenth'"),
        ("2.toml", include_str!("../../../docs/levels/pantry.toml")),
        ("3.toml", "title = 'Broken'\n[boss]\nhelth = 3"),
        ("._2.toml", "\0"),
        ("notes.txt", "not a level"),
    ] {
        fs::write(levels.path().join(name), contents).unwrap();
    }
    let (mut binary, log) = (Command::new(BINARY), data.path().join("log"));
    binary.stderr(File::create(&log).unwrap());
    let server = Server::start(binary, data.path(), &["--levels", levels.path().to_str().unwrap()]);

    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("3.toml: line 3: unknown field `helth`"), "{log}");
    assert_eq!(log.lines().count(), 1, "{log}");
    let page = text(server.get(HOST, "/laser"));
    assert!(page.find("The Pantry").unwrap() < page.find("Tenth").unwrap());
    assert!(!page.contains("Broken"));
    assert_eq!(server.get(HOST, "/laser/scores?campaign=custom&level=10+last").status(), 200);
}

#[test]
fn a_missing_folder_of_levels_stops_the_server() {
    let data = data_folder();
    let mut serve = duelyard(&["serve", "--port", "0", "--levels", "no-such-folder", "--data"]);
    assert!(refusal(serve.arg(data.path())).contains("cannot list no-such-folder"));
}

#[test]
fn an_unknown_level_or_character_is_refused_with_the_nearest() {
    let (_data, server) = fresh_server(&[]);
    for (field, typed, nearest) in [("level", "medow", "meadow"), ("character", "mos", "moss")] {
        let form = [("game", "laser"), ("local", "1"), (field, typed)];
        let answer = server.post(HOST, "/rooms", &form);
        assert_eq!(answer.status(), 400);
        assert!(text(answer).contains(&format!("the nearest is &quot;{nearest}&quot;")));
    }
    assert_eq!(server.post(HOST, "/rooms", &[("game", "laser"), ("level", "cove")]).status(), 400);
    assert_eq!(server.get(HOST, "/laser/scores?level=nowhere").status(), 400);
    assert_eq!(server.get(HOST, "/laser/replays/1").status(), 404);
}

#[tokio::test]
async fn an_online_player_can_neither_play_the_other_seat_nor_pause() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(&[("game", "laser")]);
    let [mut host, _guest] = Client::players(&server, &room).await;
    host.send(json!({"play": {"pick": ["second", "speed"]}})).await;
    assert_eq!(host.refusal().await, "That is not your seat.");
    host.send(json!({"play": "pause"})).await;
    assert_eq!(host.refusal().await, "An online duel has no pause menu.");
    assert_eq!(host.latest["game"]["view"]["phase"]["waiting"], json!(["first", "second"]));
}
