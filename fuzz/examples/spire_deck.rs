//! Lists of cards, saves and run histories.

#![no_main]

use duelyard_fuzz::{accepted, check_fight};
use engine::{Rng, Silent};
use spire::Encounter;
use spire::import::Deck;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(deck) = accepted(Deck::read(&engine::text::decode(file))) else { return };
    let Some(entrant) = accepted(deck.loadout.check()) else { return };
    let encounter = Encounter::ALL[file.len() % Encounter::ALL.len()];
    check_fight(&entrant.start(encounter, &mut Rng::new(1), &mut Silent).into());
});
