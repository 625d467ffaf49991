//! Spire links, positions as JSON and CommunicationMod states.

#![no_main]

use duelyard_fuzz::{accepted, check_fight};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Some(imported) = accepted(spire::import::read(&engine::text::decode(file))) {
        check_fight(&imported.fight);
    }
});
