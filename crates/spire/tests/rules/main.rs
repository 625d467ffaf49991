//! The rules and the notations, tested through the crate's public interface.

#[macro_use]
mod support;

mod colourless;
mod enemies;
mod import;
mod ironclad;
mod limits;
mod mistakes;
mod moves;
mod notation;
mod odds;
mod potions;
mod properties;
mod relics;
mod text;
mod timing;
