//! The rules of a room.

use serde_json::{Value, json};

use super::client::{Client, RPS, STRANGER, fresh_server, text};
use super::harness::{GUEST, HOST};
use crate::support::{duelyard, stdout};

#[tokio::test]
async fn the_first_to_accept_takes_the_seat_and_a_preview_does_not() {
    let (_data, server) = fresh_server(&[]);
    let room = server.create_room(RPS);
    let mut host = Client::join(&server, HOST, &room).await;
    assert!(text(server.get(HOST, &room)).contains(&server.url(&room)));
    assert!(text(server.get(STRANGER, &room)).contains("Accept the challenge"));
    server.post(HOST, &room, &[("do", "accept")]);
    host.sync().await;
    assert_eq!(host.latest["room"]["phase"], "waiting");

    server.post(GUEST, &room, &[("do", "accept"), ("name", " Bo ")]);
    server.post(STRANGER, &room, &[("do", "accept"), ("name", "Late")]);
    host.until("/room/players/1/name", "Bo").await;
    for (secret, role) in [(HOST, "first"), (GUEST, "second"), (STRANGER, "spectator")] {
        let client = Client::join(&server, secret, &room).await;
        assert_eq!(client.latest["room"]["you"], role);
        assert_eq!(client.latest["room"]["players"][1]["name"], "Bo");
    }
}

#[tokio::test]
async fn what_others_receive_does_not_depend_on_a_waiting_throw() {
    let (_data, server) = fresh_server(&[]);
    let mut received = Vec::new();
    for throw in ["rock", "paper", "scissors"] {
        let room = server.fill_room(RPS);
        let [mut host, mut guest] = Client::players(&server, &room).await;
        let mut spectator = Client::join(&server, STRANGER, &room).await;
        host.throw(throw).await;
        let mut seen = vec![text(server.get(GUEST, &room)), text(server.get(STRANGER, &room))];
        assert_eq!(server.get(GUEST, &format!("{room}/replays/1/record")).status(), 404);

        // Not even ending the match brings the throw out.
        guest.send(json!("resign")).await;
        for other in [&mut guest, &mut spectator] {
            other.until("/room/phase", "over").await;
            other.sync().await;
            seen.extend(other.heard.iter().filter_map(|m| m.get("game")).map(Value::to_string));
        }
        for path in ["", "/replays/1?step=9", "/replays/1/record"] {
            let response = server.get(GUEST, &format!("{room}{path}"));
            assert_eq!(response.status(), 200);
            seen.push(text(response));
        }
        received.push(seen.join("\n").replace(&room, ""));
    }
    assert_eq!(received[0], received[1]);
    assert_eq!(received[0], received[2]);
}

#[tokio::test]
async fn simultaneous_throws_both_count_and_a_repeated_or_late_one_does_not() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let [mut host, mut guest] = Client::players(&server, &room).await;
    host.answer(1, 1, "rock").await;
    host.answer(1, 1, "paper").await;
    guest.answer(1, 1, "scissors").await;
    host.until("/game/view/board/points", json!([1, 0])).await;

    host.answer(1, 1, "paper").await;
    host.sync().await;
    assert_eq!(host.latest["game"]["view"]["ready"], json!([false, false]));
    assert_eq!((host.number("prompt"), host.latest.get("refused")), (2, None));
}

#[tokio::test]
async fn a_refused_move_says_why() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let mut host = Client::join(&server, HOST, &room).await;
    host.answer(1, 1, "lizard").await;
    assert!(host.refusal().await.contains("lizard"));
    host.answer(1, 2, "rock").await;
    assert!(host.refusal().await.contains("prompt yet to come"));
    host.throw("rock").await;
    host.answer(1, 2, "rock").await;
    assert!(host.refusal().await.contains("not your turn"));
    host.send(json!("claim")).await;
    assert!(host.refusal().await.contains("minute"));

    let mut spectator = Client::join(&server, STRANGER, &room).await;
    spectator.answer(1, 1, "rock").await;
    assert!(spectator.refusal().await.contains("watching"));
    let by_form = server.post(STRANGER, &room, &[("do", "resign")]);
    assert_eq!(by_form.status(), 409);
    assert!(text(by_form).contains("watching"));
}

#[tokio::test]
async fn a_player_is_away_only_when_their_last_tab_has_gone() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(RPS);
    let [mut host, guest] = Client::players(&server, &room).await;
    let mut second_tab = Client::join(&server, GUEST, &room).await;
    drop(guest);
    second_tab.throw("paper").await;
    host.sync().await;
    assert_eq!(host.latest["room"]["players"][1]["present"], true);

    drop(second_tab);
    host.until("/room/players/1/present", false).await;
    let back = Client::join(&server, GUEST, &room).await;
    assert_eq!(back.latest["game"]["view"]["chosen"], "paper");
    host.until("/room/players/1/present", true).await;
}

#[tokio::test]
async fn a_finished_match_has_a_replay_and_a_rematch_needs_both() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(&[("game", "rps"), ("name", "Ann")]);
    let [mut host, mut guest] = Client::players(&server, &room).await;
    // Six wins in a row take a round.
    for _ in 0..12 {
        host.throw("rock").await;
        guest.throw("scissors").await;
    }
    host.until("/room/outcome", json!({"winner": "first", "by": "play"})).await;
    host.send(json!("rematch")).await;
    guest.until("/room/players/0/rematch", true).await;
    assert_eq!(guest.latest["room"]["match"], 1);
    guest.send(json!("rematch")).await;
    host.until("/game/match", 2).await;

    host.answer(1, 1, "rock").await;
    host.send(json!("resign")).await;
    host.until("/room/tally", json!({"wins": [1, 1], "draws": 0})).await;
    assert_eq!(host.number("prompt"), 1, "a move for the last match counted in this one");

    let record = text(server.get(STRANGER, &format!("{room}/replays/1/record")));
    assert!(stdout(duelyard(&["replay", "-"]).write_stdin(record)).contains("Ann won the game"));
}

#[tokio::test]
async fn the_turn_timer_waits_for_both_players_and_then_ends_the_match() {
    let (_data, server) = fresh_server(&[]);
    let room = server.fill_room(&[("game", "rps"), ("timer", "1")]);
    let mut host = Client::join(&server, HOST, &room).await;
    host.throw("rock").await;
    host.sync().await;
    assert_eq!(host.latest.get("clocks"), None);

    let _guest = server.join(GUEST, &room, "json").await;
    host.until("/room/outcome", json!({"winner": "first", "by": "timer"})).await;
}

#[test]
fn a_form_that_cannot_be_read_is_named() {
    let (_data, server) = fresh_server(&[]);
    let (longest, too_long) = ("é".repeat(40), "é".repeat(41));
    server.create_room(&[("game", "rps"), ("name", &longest)]);
    for (field, value, complaint) in [
        ("game", "rsp", "the nearest is &quot;rps&quot;"),
        ("name", &too_long, "41 characters"),
        ("name", "A\u{202E}B", "control character"),
        ("timer", "soon", "soon"),
        ("local", "1", "two browsers"),
    ] {
        let response = server.post(HOST, "/rooms", &[(field, value), ("game", "rps")]);
        assert_eq!(response.status(), 400);
        assert!(text(response).contains(complaint), "{field}");
    }
    for path in ["/rooms/0000000000", "/rooms/short", "/rooms/0000000000/replays/1"] {
        let response = server.get(HOST, path);
        assert_eq!(response.status(), 404);
        assert!(text(response).contains("There is no room"));
    }
}
