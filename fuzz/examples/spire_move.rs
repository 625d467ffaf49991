//! Spire moves: their labels, their JSON and the mod's commands.

#![no_main]

use std::sync::LazyLock;

use duelyard_fuzz::accepted;
use spire::import::{self, Imported};

static STATE: LazyLock<Imported> = LazyLock::new(|| {
    import::read(include_str!("../../docs/examples/spire-state.json")).expect("the example reads")
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(chosen) = accepted(STATE.read_move(text)) {
        assert_eq!(STATE.fight.position.check(chosen), Ok(()));
    }
});
