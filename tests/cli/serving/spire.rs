//! The Spire API.

use serde_json::Value;

use super::client::{fresh_server, text};
use super::harness::HOST;
use crate::support::{duelyard, json};

#[test]
fn a_long_list_of_outcomes_arrives_whole() {
    let (_data, server) = fresh_server(&[]);
    let link = "hand=&draw=Anger,Bash,Clash,Cleave,Defend,Flex,Havoc,Rage,Strike,Warcry,Wound";
    let answer = text(server.get(HOST, &format!("/api/spire/moves?{link}&move=End+turn")));
    assert!(answer.len() > 500_000);
    let printed = json(&mut duelyard(&["spire", "moves", link, "--move", "End turn", "--json"]));
    assert!(serde_json::from_str::<Value>(&answer).unwrap() == printed);
}

#[test]
fn a_seeded_estimate_is_not_answered_by_a_longer_one() {
    let (_data, server) = fresh_server(&[]);
    let solve = |time| {
        text(server.get(HOST, &format!("/api/spire/solve?method=estimate&seed=1&time={time}")))
    };
    assert_ne!(solve("0.5"), solve("0.001"));
}

#[test]
fn a_position_changed_by_hand_starts_a_new_line() {
    let (_data, server) = fresh_server(&[]);
    let replay = text(server.get(HOST, "/spire/replay?hand=Anger&line=Defend&at=1"));
    assert!(replay.contains(r#""hand":["Anger"]"#) && replay.contains(r#""steps":[]"#), "{replay}");
}
