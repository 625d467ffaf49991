//! `duelyard replay` of a Spire fight.

use crate::support::{duelyard, refusal, stdout};

/// As the board saved it. Later releases must still play it.
const FIGHT: &str = r#"{"format":"duelyard-replay","version":1,"game":"spire",
  "setup":{"hp":30,"maxHp":80,"hand":["Bash"],"drawPile":["Strike"],
    "enemies":[{"name":"Spike Slime (S)","hp":12,"maxHp":12,"nextMove":"Tackle"}]},
  "steps":[{"seat":"first","move":{"play":"Bash","target":0}},
    {"seat":"first","move":{"endTurn":true}},
    {"seat":"first","move":{"play":"Strike","target":0}}]}"#;

#[test]
fn a_fight_is_told_move_by_move() {
    let told = stdout(duelyard(&["replay", "-"]).write_stdin(FIGHT));
    assert!(told.starts_with("1. Play Bash on Spike Slime (S)\n"), "{told}");
    assert!(told.ends_with("The fight is over, with you at 25/80 HP.\n"), "{told}");
}

#[test]
fn a_step_may_have_its_result_given() {
    let given = r#"{"endTurn":true},"given":{"hp":7,"maxHp":80,"hand":["Strike"],
        "enemies":[{"name":"Cultist","hp":1,"maxHp":50,"nextMove":"Incantation"}]}"#;
    let fight = FIGHT.replace(r#"{"endTurn":true}"#, given);
    assert!(stdout(duelyard(&["replay", "-"]).write_stdin(fight)).ends_with("7/80 HP.\n"));
}

#[test]
fn a_step_that_the_rules_refuse_is_named() {
    for (right, wrong, named) in [
        (r#""play":"Strike""#, r#""play":"Anger""#, "step 3"),
        (r#"{"endTurn":true}"#, r#"{"endTurn":true},"rolls":[9,9,9]"#, "step 2"),
        (r#""play":"Bash""#, r#""play":"Bsah""#, "Bash"),
    ] {
        let message = refusal(duelyard(&["replay", "-"]).write_stdin(FIGHT.replace(right, wrong)));
        assert!(message.contains(named), "{message}");
    }
}
