//! Duelyard.
fn main() {}
