//! The stream of states that the coach follows, one to a line.

#![no_main]

use duelyard_fuzz::accepted;
use spire::import::Follower;

libfuzzer_sys::fuzz_target!(|stream: &str| {
    let mut follower = Follower::default();
    for line in stream.lines() {
        accepted(follower.hear(line));
    }
});
