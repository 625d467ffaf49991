//! What a search may assume about the rules. This serves `duelyard-spire-solver`, and may change
//! in any release.
//!
//! The solver knows no card, relic or enemy. All that it needs to merge and prune positions is
//! worked out here, from the same tables that the rules follow.

mod dominance;
mod frame;
mod key;
mod lone;
mod repertoire;

pub use frame::Frame;
pub use key::{Key, Stage};

use crate::{Enemy, Position, Potion, Power, Relic};

/// The position with only the `drinkable` potions, and those that act by themselves.
pub fn keeping_potions(position: &Position, drinkable: &[Potion]) -> Position {
    let (mut position, mut drinkable) = (position.clone(), drinkable.to_vec());
    for potion in position.potions.iter().filter(|potion| !potion.def().revives) {
        match drinkable.iter().position(|&other| other == potion) {
            Some(index) => _ = drinkable.swap_remove(index),
            None => _ = position.potions.remove(potion),
        }
    }
    position.survey();
    position
}

/// The Block and the energy that can still count once a turn has ended.
#[inline]
pub fn carried_over(position: &Position) -> (i16, i16) {
    let Position { player, relics, .. } = position;
    let keeps_block = player.has(Power::Barricade) || relics.has(Relic::Calipers);
    (player.block * i16::from(keeps_block), player.energy * i16::from(relics.has(Relic::IceCream)))
}

/// The count that an enemy keeps to itself, such as a wizard's charge.
#[inline]
pub fn memory(enemy: &Enemy) -> i32 {
    enemy.memory.into()
}
