use duelyard_engine::{Record, Seat, Silent, Step};

use crate::games::Archers;

fn play_back(steps: &str) -> Result<Archers, String> {
    let json = format!(
        r#"{{"format":"duelyard-replay","version":1,"game":"archers","setup":"first","steps":[{steps}]}}"#
    );
    let record = Record::<Seat, Step<u32>>::from_json("archers", &json)
        .map_err(|error| error.to_string())?;
    let mut game = Archers::Aiming(record.setup);
    record.replay(&mut game, &mut Silent).map_err(|error| error.to_string())?;
    Ok(game)
}

#[test]
fn a_record_plays_back_with_its_own_luck() {
    let steps = r#"{"seat":"first","move":2,"rolls":[1]},{"seat":"second","move":4,"rolls":[0]}"#;
    assert_eq!(play_back(steps), Ok(Archers::Won(Seat::Second)));
}

#[test]
fn a_step_that_breaks_the_rules_is_named() {
    for (step, cause) in [
        (r#"{"seat":"second","move":2,"rolls":[0]}"#, "not your turn"),
        (r#"{"seat":"first","move":1,"rolls":[0]}"#, "not legal"),
        (r#"{"seat":"first","move":2,"rolls":[2]}"#, "rolls"),
        (r#"{"seat":"first","move":2,"rolls":[1,1]}"#, "rolls"),
        (r#"{"seat":"first","move":2}"#, "rolls"),
    ] {
        let error = play_back(step).unwrap_err();
        assert!(error.starts_with("step 1") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_record_of_another_game_is_refused() {
    let json = serde_json::to_string(&Record::<(), ()>::new("rps", ())).unwrap();
    let error = Record::<(), ()>::from_json("arena", &json).unwrap_err();
    assert_eq!(error.to_string(), r#"this is a replay of "rps", not of "arena""#);
}
