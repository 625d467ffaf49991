//! The fight as a graph, built as far as the search needs it and shared by its threads.
//!
//! A node is a position in which chance is about to act. Each way in which it can fall leads to
//! a choice among whole lines of play, and each line ends in a win or in another node. Where no
//! rule reads the player's HP, one node serves every HP: lines note the HP that they lose.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use spire::search::Frame;

use super::bounds::Bounds;
use super::proofs::Proofs;
use crate::Objective;

const SHARDS: usize = 64;
/// What the allocator adds to each block.
const OVERHEAD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct NodeId(u32);

/// A node, with the HP that the player has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub(super) node: NodeId,
    pub(super) hp: i32,
}

/// A line of play up to the next chance event, or to a win if there is no `next`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub(super) next: Option<NodeId>,
    pub(super) hp_lost: i16,
}

/// Where a line leaves a player.
pub(super) enum Arrival {
    /// The fight is over with this HP, which is 0 for a death.
    End(i32),
    At(Spot),
}

/// The outcomes of a node, each with its chance and its lines, the most promising first.
#[derive(Clone, Default)]
pub(super) struct Outcomes {
    pub(super) ends: Vec<(f64, usize)>,
    pub(super) lines: Vec<Line>,
}

impl Outcomes {
    #[inline]
    pub(super) fn get(&self, index: usize) -> (f64, &[Line]) {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before].1);
        let (chance, end) = self.ends[index];
        (chance, &self.lines[start..end])
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (f64, &[Line])> {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.ends) + size_of_val(&*self.lines) + 2 * OVERHEAD
    }
}

pub(super) struct Node {
    pub(super) key: Box<[u32]>,
    /// The most HP that the player can still gain.
    headroom: u16,
    pub(super) outcomes: OnceLock<Outcomes>,
    proofs: Mutex<Proofs>,
}

impl Node {
    #[inline]
    pub(super) fn proofs(&self) -> MutexGuard<'_, Proofs> {
        self.proofs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Graph {
    pub(super) frame: Frame,
    pub(super) objective: Objective,
    nodes: boxcar::Vec<Node>,
    /// Each entry keeps part of its hash, so that a growing table never has to read the nodes.
    index: [Mutex<HashTable<(NodeId, u32)>>; SHARDS],
    bytes: AtomicUsize,
}

impl Graph {
    pub(super) fn new(frame: Frame, objective: Objective) -> Self {
        let index = std::array::from_fn(|_| Mutex::default());
        Self { frame, objective, nodes: boxcar::Vec::new(), index, bytes: AtomicUsize::new(0) }
    }

    #[inline]
    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub(super) fn size(&self) -> usize {
        self.nodes.count()
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub(super) fn charge(&self, bytes: usize) {
        self.bytes.fetch_add(bytes, Ordering::Relaxed);
    }

    /// The node of `key`, which is added if it is new.
    pub(super) fn intern(&self, key: &[u32], headroom: u16) -> NodeId {
        let spread = |hash: u32| u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let whole = FxBuildHasher.hash_one(key);
        let (shard, hash) = ((whole >> 32) as usize % SHARDS, whole as u32);
        let mut index = self.index[shard].lock().unwrap_or_else(PoisonError::into_inner);
        let entry = index.entry(
            spread(hash),
            |&(id, other)| other == hash && *self.node(id).key == *key,
            |&(_, other)| spread(other),
        );
        let added = entry.or_insert_with(|| {
            // Both the list of nodes and the index grow by doubling.
            self.charge(2 * size_of::<(Node, NodeId, u64)>() + size_of_val(key) + OVERHEAD);
            let (outcomes, proofs) = Default::default();
            let node = Node { key: key.into(), headroom, outcomes, proofs };
            (NodeId(self.nodes.push(node) as u32), hash)
        });
        added.get().0
    }

    #[inline]
    pub(super) fn follow(&self, line: Line, hp: i32) -> Arrival {
        match (hp - i32::from(line.hp_lost), line.next) {
            (..=0, _) => Arrival::End(0),
            (hp, None) => Arrival::End(self.frame.hp_after_winning(hp)),
            (hp, Some(node)) => Arrival::At(Spot { node, hp }),
        }
    }

    /// The payoff of winning from `spot` without a scratch.
    #[inline]
    pub(super) fn ceiling(&self, spot: Spot) -> f64 {
        let headroom = i32::from(self.node(spot.node).headroom);
        self.objective.payoff(self.frame.hp_after_winning(spot.hp + headroom))
    }

    /// What has been proved so far.
    #[inline]
    pub(super) fn bounds(&self, arrival: &Arrival) -> Bounds {
        match *arrival {
            Arrival::End(hp) => Bounds::exactly(self.objective.payoff(hp)),
            Arrival::At(spot) => self.node(spot.node).proofs().bounds(spot.hp, self.ceiling(spot)),
        }
    }
}
