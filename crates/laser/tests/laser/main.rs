//! The laser duel, tested through its public interface.

mod bosses;
mod campaign;
mod levels;
mod properties;
mod replays;
mod rules;
mod sessions;
mod support;
