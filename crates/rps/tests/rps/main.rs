//! The rules, the notation and the bots, through the crate's public interface.

mod notation;
mod rules;
