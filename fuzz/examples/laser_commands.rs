//! What a laser room's socket carries, one command to a line.

#![no_main]

use duelyard_fuzz::accepted;
use laser::{Campaign, Character, Entrant, Session, Told};

const TICKS_BETWEEN: usize = 40;

libfuzzer_sys::fuzz_target!(|stream: &str| {
    let name = String::from("Ada").try_into().expect("the name is valid");
    let entrant = Entrant { name, character: Character::Pip, power: None };
    let duel = Session::duel(laser::duel_fields().remove(0), [entrant.clone(), entrant.clone()], 1);
    let campaign = Session::campaign(Campaign::built_in(), 1, entrant, Vec::new(), 1);
    for mut session in [duel, campaign.expect("the campaign has a second level")] {
        let mut told = Told::default();
        for command in stream.lines().filter_map(|line| accepted(serde_json::from_str(line))) {
            session.command(command);
            (0..TICKS_BETWEEN).for_each(|_| drop(session.tick()));
            serde_json::to_string(&session.news(&mut told)).expect("news is JSON");
        }
    }
});
