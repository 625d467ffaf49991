use duelyard_laser::{Battle, Campaign, Input, Lineup, Outcome, Pilot, Stage, Verdict};
use engine::{Seat, Silent};

use crate::support::{alone, entrant};

fn play(stage: &Stage, seed: u32, mut player: impl FnMut(&Battle) -> Input) -> Verdict {
    let mut battle = Battle::new(stage.level.clone(), &Lineup::Solo(entrant(None)), seed);
    loop {
        battle.step(alone(player(&battle)), &mut Silent);
        if let Some(verdict) = battle.verdict() {
            return verdict;
        }
    }
}

#[test]
fn a_scripted_player_beats_every_level_without_a_power() {
    for stage in Campaign::built_in().stages {
        for seed in 0..3 {
            let mut pilot = Pilot::default();
            let verdict = play(&stage, seed, |battle| pilot.input(battle));
            assert_eq!(verdict.outcome, Outcome::Won(Seat::First), "{}, seed {seed}", stage.id);
        }
    }
}

#[test]
fn a_player_who_stands_still_loses_every_level() {
    for stage in Campaign::built_in().stages {
        for seed in 0..20 {
            let verdict = play(&stage, seed, |_| Input::NONE);
            assert_eq!(verdict.outcome, Outcome::Won(Seat::Second), "{}, seed {seed}", stage.id);
        }
    }
}

#[test]
fn past_the_first_level_it_is_not_enough_to_hold_the_trigger() {
    for stage in &Campaign::built_in().stages[1..] {
        for seed in 0..20 {
            let verdict = play(stage, seed, |_| Input::FIRE);
            assert_eq!(verdict.outcome, Outcome::Won(Seat::Second), "{}, seed {seed}", stage.id);
        }
    }
}

#[test]
fn each_level_has_its_own_looks_and_a_faster_tougher_boss() {
    let stages = Campaign::built_in().stages;
    assert!(stages.len() >= 5);
    let boss = |stage: &Stage, setting: &str| {
        serde_json::to_value(&stage.level).unwrap()["boss"][setting].as_u64().unwrap()
    };
    for (index, stage) in stages.iter().enumerate() {
        for earlier in &stages[..index] {
            assert_ne!(stage.level.title(), earlier.level.title());
            assert_ne!(stage.level.scenery(), earlier.level.scenery());
            assert_ne!(stage.level.portrait(), earlier.level.portrait());
            assert!(boss(stage, "health") > boss(earlier, "health"));
            assert!(boss(stage, "speed") > boss(earlier, "speed"));
        }
    }
}
