use crate::support::{duelyard, refusal, stdout};

#[test]
fn the_version_is_the_packages() {
    let expected = format!("duelyard {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(stdout(&mut duelyard(&["--version"])), expected);
}

#[test]
fn completions_know_the_flags() {
    assert!(stdout(&mut duelyard(&["completions", "bash"])).contains("--no-open"));
}

#[test]
fn a_replay_from_a_later_release_asks_for_an_upgrade() {
    let replay = r#"{"format": "duelyard-replay", "version": 99, "game": "rps"}"#;
    assert!(refusal(duelyard(&["replay", "-"]).write_stdin(replay)).contains("version 99"));
}

#[test]
fn a_message_cannot_steer_the_terminal() {
    let message = refusal(&mut duelyard(&["replay", "\x1b[2Jmissing"]));
    assert!(message.contains("missing") && !message.contains('\x1b'), "{message}");
}
