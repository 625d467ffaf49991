//! The positions that one turn can pass through, with the orders of cards merged.

use std::hash::BuildHasher;

use engine::Chance;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use spire::{Move, Position};

use crate::rules;

/// A position's number in its walk. The start is 0.
pub(crate) type Place = usize;

#[derive(Clone, Copy)]
struct Step {
    from: Place,
    chosen: Move,
    /// The same for the same moves in any order.
    signature: u64,
}

/// A depth-first walk that its caller drives. It keeps its memory from one turn to the next.
pub(crate) struct Walk {
    /// One for each step, then a spare one in which moves are tried, then leftovers.
    positions: Vec<Position>,
    steps: Vec<Step>,
    seen: HashTable<u32>,
    /// Each with the HP of its enemies, the lowest of the latest last: a win is found early.
    unvisited: Vec<(i32, Place)>,
    siblings: usize,
}

impl Walk {
    pub(crate) fn new(any: &Position) -> Self {
        let (steps, seen, unvisited) = Default::default();
        Self { positions: vec![any.clone(); 2], steps, seen, unvisited, siblings: 0 }
    }

    /// Starts afresh. Until the first visit, the start counts as the attempted position.
    #[inline]
    pub(crate) fn restart(&mut self, start: &Position) -> &mut Position {
        self.steps.clear();
        self.seen.clear();
        self.unvisited.clear();
        self.positions[0].clone_from(start);
        &mut self.positions[0]
    }

    /// The next position whose moves are to be tried.
    #[inline]
    pub(crate) fn visit(&mut self) -> Option<Place> {
        let place = if self.steps.is_empty() {
            self.steps.push(Step { from: 0, chosen: Move::EndTurn, signature: 0 });
            0
        } else {
            self.unvisited.pop()?.1
        };
        self.siblings = self.unvisited.len();
        Some(place)
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.steps.len()
    }

    #[inline]
    pub(crate) fn at(&self, place: Place) -> &Position {
        &self.positions[place]
    }

    /// The result of the last [`attempt`](Self::attempt).
    #[inline]
    pub(crate) fn attempted(&self) -> &Position {
        &self.positions[self.steps.len()]
    }

    /// Makes a move on a copy. Ending the turn stops once the enemies have acted.
    #[inline]
    pub(crate) fn attempt(
        &mut self,
        from: Place,
        chosen: Move,
        chance: &mut impl Chance,
    ) -> rules::Reached {
        let (kept, spare) = self.positions.split_at_mut(self.steps.len());
        spare[0].clone_from(&kept[from]);
        rules::step(&mut spare[0], chosen, chance)
    }

    /// Adds the attempted position to the walk, unless another order has led to it already.
    #[inline]
    pub(crate) fn keep(&mut self, from: Place, chosen: Move) {
        let place = self.steps.len();
        let hash = FxBuildHasher.hash_one(chosen);
        let signature = self.steps[from].signature.wrapping_add(hash.wrapping_mul(hash | 1));
        let same = |&other: &u32| {
            self.steps[other as usize].signature == signature
                && self.positions[other as usize] == self.positions[place]
        };
        if self.seen.find(signature, same).is_some() {
            return;
        }
        self.steps.push(Step { from, chosen, signature });
        self.seen
            .insert_unique(signature, place as u32, |&other| self.steps[other as usize].signature);
        let enemy_hp = rules::enemy_hp(&self.positions[place]);
        let later = self.unvisited[self.siblings..].partition_point(|&(hp, _)| hp > enemy_hp);
        self.unvisited.insert(self.siblings + later, (enemy_hp, place));
        if self.positions.len() == self.steps.len() {
            self.positions.push(self.positions[0].clone());
        }
    }

    /// Replaces `line` with the moves that lead to `place`, followed by `last`.
    pub(crate) fn write_line(&self, mut place: Place, last: Move, line: &mut Vec<Move>) {
        line.clear();
        line.push(last);
        while place != 0 {
            line.push(self.steps[place].chosen);
            place = self.steps[place].from;
        }
        line.reverse();
    }
}
