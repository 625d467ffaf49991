//! The turns in an arena fight's link.

#![no_main]

use arena::{Fight, Mode, Roster, Setup};
use duelyard_fuzz::accepted;
use engine::Seat;

libfuzzer_sys::fuzz_target!(|turns: &str| {
    for mode in [Mode::Roll, Mode::Pick] {
        let fighters = [0, 1].map(|index| Roster::built_in().fighters()[index].clone());
        let setup = Setup { fighters, mode, first: Seat::First };
        if let Some(fight) = accepted(Fight::from_notation(setup.clone(), turns)) {
            let again = Fight::from_notation(setup, &fight.notation()).expect("it reads its own");
            assert_eq!(again.events(), fight.events());
        }
    }
});
