//! Rosters, as CSV or TOML.

#![no_main]

use arena::Roster;
use arena::roster::{Format, UnknownTypes};
use duelyard_fuzz::accepted;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Some(import) = accepted(Roster::read(file, UnknownTypes::Skip)) else { return };
    for format in [Format::Csv, Format::Toml] {
        let export = format.write(import.roster.fighters());
        let again = Roster::read(export.as_bytes(), UnknownTypes::Refuse).expect(&export);
        assert_eq!(again.roster, import.roster, "{export}");
    }
});
