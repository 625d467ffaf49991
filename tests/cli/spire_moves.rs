//! `duelyard spire moves`

use serde_json::json;

use crate::support::{self, duelyard, refusal, stdout};

#[test]
fn the_opening_moves_are_listed_with_what_they_change() {
    let text = stdout(&mut duelyard(&["spire", "moves"]));
    for line in [
        "Jaw Worm: 42/42 HP, next Chomp for 11",
        "Play Bash on Jaw Worm",
        "100.0000%  You: 80/80 HP, 1/3 energy | Jaw Worm: 34/42 HP, Vulnerable (2)",
        "59.0625%  You: 69/80 HP, 3/3 energy | Jaw Worm: 42/42 HP, next Bellow",
    ] {
        assert!(text.contains(line), "{line} is missing from\n{text}");
    }
}

#[test]
fn an_outcomes_link_and_its_json_lead_to_the_same_position() {
    let report = support::json(&mut duelyard(&["spire", "moves", "--json", "--move", "End turn"]));
    let [end_turn] = &report["moves"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!(end_turn["move"], json!({"endTurn": true}));
    assert_eq!(end_turn["complete"], true);
    let outcome = &end_turn["outcomes"][0];
    assert_eq!(outcome["chance"], 0.590625);

    let link = outcome["link"].as_str().unwrap();
    let by_link = support::json(&mut duelyard(&["spire", "moves", link, "--json"]));
    let mut piped = duelyard(&["spire", "moves", "-", "--json"]);
    assert_eq!(support::json(piped.write_stdin(outcome["position"].to_string())), by_link);
    assert_eq!(by_link["position"], outcome["position"]);
}

#[test]
fn a_bad_card_or_move_is_refused_with_its_cause() {
    let message = refusal(&mut duelyard(&["spire", "moves", "hand=Strkie"]));
    assert!(message.contains(r#"hand: unknown card "Strkie"; the nearest is "Strike""#));
    let message = refusal(&mut duelyard(&["spire", "moves", "energy=1", "--move", "Bash"]));
    assert!(message.contains("it costs 2 energy, and you have 1"), "{message}");
}

fn remarks(arguments: &[&str]) -> String {
    String::from_utf8_lossy(&duelyard(arguments).assert().success().get_output().stderr).into()
}

#[test]
fn a_misspelt_key_is_pointed_out_and_a_tracker_is_not() {
    let remarks = remarks(&["spire", "moves", "/spire?relic=Anchor&HP=9&utm_source=x&at=0"]);
    assert_eq!(remarks, "warning: ignored: unknown key \"relic\"; the nearest is \"relics\"\n");
}

#[test]
fn a_card_made_past_the_limit_gets_a_notice() {
    let anger_beside = |cards| format!("hand=Anger&draw={}", vec!["Strike"; cards].join(","));
    assert!(remarks(&["spire", "moves", &anger_beside(199)]).contains("200 cards at most"));
    assert_eq!(remarks(&["spire", "moves", &anger_beside(197)]), "");
}
