//! `duelyard replay` with the laser duel.

use crate::support::{duelyard, refusal, stdout};

const CAMPAIGN: &str = include_str!("../../crates/laser/tests/fixtures/campaign.json");

#[test]
fn a_replay_is_told_and_verified() {
    let told = stdout(duelyard(&["replay", "-"]).write_stdin(CAMPAIGN));
    assert!(told.starts_with("Buttercup Meadow: Ada v Grumbleroot\n"), "{told}");
    assert!(told.contains("King Kettle is furious."), "{told}");
    assert_eq!(told.matches("Ada wins.").count(), 5);
    assert!(told.ends_with("Verified: these inputs give these scores.\n"), "{told}");
}

#[test]
fn a_forged_score_is_refused() {
    let forged = CAMPAIGN.replacen("\"scores\":[", "\"scores\":[9", 1);
    let message = refusal(duelyard(&["replay", "-"]).write_stdin(forged));
    assert!(message.contains("battle 1 of the replay claims a win"), "{message}");
}
