use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{duelyard, json, refusal, stdout};

const WORKED: [&str; 4] = ["rock:paper", "scissors:paper", "paper:rock", "rock:scissors"];

fn score(hands: &[&str]) -> Value {
    json(duelyard(&["rps", "score", "--json"]).args(hands))
}

fn throws(input: impl Into<Vec<u8>>) -> String {
    stdout(duelyard(&["rps", "bot", "reader", "--seed", "1"]).write_stdin(input))
}

fn replay(steps: &[(&str, &str)]) -> assert_cmd::Command {
    let steps: Vec<_> =
        steps.iter().map(|(seat, throw)| json!({"seat": seat, "move": throw})).collect();
    let record = json!({
        "format": "duelyard-replay", "version": 1, "game": "rps",
        "setup": {"players": ["Ada", "Bo"]}, "steps": steps,
    });
    let mut command = duelyard(&["replay", "-"]);
    command.write_stdin(record.to_string());
    command
}

#[test]
fn score_gives_the_worked_values() {
    let report = score(&WORKED);
    let scores: Value =
        report["hands"].as_array().unwrap().iter().map(|h| h["score"].clone()).collect();
    assert_eq!(scores, json!([[0, 1], [1, 1], [2, 1], [5, 1]]));
    assert_eq!([&report["score"], &report["rounds"]], [&json!([5, 1]), &json!([0, 0])]);
    assert!((report["odds"]["game"].as_f64().unwrap() - 0.645986670).abs() < 1e-9);
    assert!((report["odds"]["round"].as_f64().unwrap() - 0.791973340).abs() < 1e-9);

    let text = stdout(duelyard(&["rps", "score"]).args(WORKED));
    assert!(
        text.starts_with(" 0–1   You played rock. The bot played paper. You Lose :(\n"),
        "{text}"
    );
    assert!(text.contains("You won 2 bonus points") && text.contains("the game 64.6%"), "{text}");
}

#[test]
fn score_ends_with_the_game() {
    let report = score(&["r:p"; 12]);
    assert_eq!(report["hands"][5]["roundScore"], json!([0, 10]));
    assert_eq!(report["hands"][5]["score"], json!([0, 0]));
    assert_eq!([&report["rounds"], &report["winner"]], [&json!([0, 2]), &json!("them")]);
    let message = refusal(duelyard(&["rps", "score"]).args(["r:p"; 13]));
    assert!(message.contains("hand 13") && message.contains("the game is over"), "{message}");
}

#[test]
fn an_unknown_name_is_refused_with_its_place_and_the_nearest() {
    let refusals = [
        (refusal(&mut duelyard(&["rps", "score", "r:p", "rock:papr"])), ["hand 2", "\"paper\""]),
        (refusal(&mut duelyard(&["rps", "score", "rock"])), ["hand 1", "rock:paper"]),
        (refusal(&mut duelyard(&["rps", "bot", "raeder"])), ["raeder", "\"reader\""]),
        (
            refusal(duelyard(&["rps", "bot", "random"]).write_stdin("r\n\nrok\n")),
            ["line 3", "\"rock\""],
        ),
        (refusal(duelyard(&["rps", "play"]).write_stdin("sissors\n")), ["line 1", "\"scissors\""]),
        (
            refusal(duelyard(&["rps", "bot", "random"]).write_stdin("r".repeat(5_000))),
            ["line 1", "too long"],
        ),
    ];
    for (message, parts) in refusals {
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    }
}

#[test]
fn the_bot_shows_each_throw_before_it_is_told_the_other() {
    let mut bot = Command::new(env!("CARGO_BIN_EXE_duelyard"))
        .args(["rps", "bot", "reader"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(bot.stdout.take().unwrap()).lines();
    for _ in 0..20 {
        lines.next().unwrap().unwrap();
        writeln!(bot.stdin.as_ref().unwrap(), "scissors").unwrap();
    }
    assert_eq!(lines.next().unwrap().unwrap(), "rock");
    assert!(bot.wait().unwrap().success());
}

#[test]
fn throws_saved_on_windows_read_like_clean_ones() {
    let saved = "\u{FEFF}Rock\r\n\r\n p \r\nSCISSORS\r\nrock";
    let utf_16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = throws("rock\npaper\nscissors\nrock\n");
    assert_eq!(clean.lines().count(), 5);
    assert_eq!([throws(saved), throws(utf_16)], [clean.as_str(); 2]);
}

#[test]
fn a_seed_repeats_a_game() {
    let play =
        |seed| stdout(duelyard(&["rps", "play", "--seed", seed]).write_stdin("r\n".repeat(500)));
    assert!(play("1").contains("won the game"));
    assert_eq!(play("1"), play("1"));
    assert_ne!(play("1"), play("2"));
}

#[test]
fn the_reader_wins_against_rock_and_says_why() {
    let mut play = duelyard(&["rps", "play", "--bot", "reader", "--seed", "1"]);
    let text = stdout(play.write_stdin("rock\n".repeat(100)));
    assert!(text.contains("The bot won the game, 2–0!"), "{text}");
    assert!(text.contains("What gave you away\nYou played rock"), "{text}");
}

#[test]
fn a_game_can_be_left() {
    let text = stdout(duelyard(&["rps", "play"]).write_stdin("rock\nquit\nrock\n"));
    assert_eq!(text.matches("You played rock").count(), 1);
}

#[test]
fn a_replay_tells_whole_hands_and_keeps_a_waiting_throw_to_itself() {
    let text =
        stdout(&mut replay(&[("second", "paper"), ("first", "rock"), ("first", "scissors")]));
    assert!(text.contains("Ada played rock. Bo played paper. Bo won the hand."), "{text}");
    assert!(text.contains("ends before the game") && !text.contains("scissors"), "{text}");
}

#[test]
fn a_replay_in_which_a_seat_throws_twice_is_refused() {
    assert!(refusal(&mut replay(&[("first", "rock"), ("first", "paper")])).contains("step 2"));
}
