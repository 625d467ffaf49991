//! Laser levels, each played for ten seconds alone and as a duel.

#![no_main]

use std::sync::Arc;

use duelyard_fuzz::accepted;
use engine::Silent;
use laser::{Battle, Character, Entrant, Input, Level, Lineup, Pilot, TICKS_PER_SECOND};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(level) = accepted(Level::from_toml(file)).map(Arc::new) else { return };
    let json = serde_json::to_string(&level).expect("a level is JSON");
    assert_eq!(serde_json::from_str::<Level>(&json).expect(&json), *level);

    let name = String::from("Ada").try_into().expect("the name is valid");
    let entrant = Entrant { name, character: Character::Pip, power: None };
    for lineup in [Lineup::Solo(entrant.clone()), Lineup::Duel([entrant.clone(), entrant])] {
        let (mut battle, mut pilot) = (Battle::new(level.clone(), &lineup, 1), Pilot::default());
        while !battle.is_over() && battle.age().0 < 10 * TICKS_PER_SECOND {
            battle.step([pilot.input(&battle), Input::FIRE], &mut Silent);
        }
    }
});
