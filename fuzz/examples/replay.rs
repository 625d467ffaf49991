//! Replays of every game, played back as `duelyard replay` does.

#![no_main]

use std::error::Error;

use duelyard_fuzz::accepted;
use engine::{Record, Silent, Step};

fn play_back(json: &str) -> Result<(), Box<dyn Error>> {
    match engine::recorded_game(json)?.as_str() {
        arena::GAME => {
            let fight = arena::Fight::from_record(Record::from_json(arena::GAME, json)?)?;
            fight.reports().for_each(drop);
        }
        laser::GAME => _ = laser::Replay::from_json(json)?.total(),
        rps::GAME => Record::<rps::Setup, Step<rps::Throw>>::from_json(rps::GAME, json)?
            .replay(&mut rps::Duel::default(), &mut Silent)?,
        _ => {
            let record = spire::FightRecord::from_json(spire::GAME, json)?;
            let mut position = record.setup.position;
            for (number, played) in (1..).zip(&record.steps) {
                position.label(played.step.chosen);
                played.replay(number, &mut position, &mut Silent)?;
            }
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|json: &str| {
    accepted(play_back(json));
});
