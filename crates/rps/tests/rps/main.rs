//! The rules, the notation and the bots, through the crate's public interface.

mod bots;
mod habits;
mod notation;
mod rules;
