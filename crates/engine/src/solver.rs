//! A plain exact solver: slow, short, and the yardstick for the tuned ones.

use rustc_hash::FxHashMap;

use crate::{Game, Seat, Silent, outcomes};

/// Values are settled once a sweep moves none by more than this.
const SETTLED: f64 = 1e-14;
/// A move can have millions of outcomes and few different ones, so they are limited too.
const OUTCOMES_FOR_A_POSITION: usize = 100;

/// The value of every position that can be reached from a start.
///
/// The first seat maximises the payoff and the second minimises it. Where both move at once,
/// each mixes its moves evenly. Positions may repeat; play that never ends is worth 0.
#[derive(Debug)]
pub struct Solution<G> {
    places: FxHashMap<G, usize>,
    values: Vec<f64>,
}

/// The game has more positions than the solver was allowed to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game has more than {0} positions")]
pub struct TooManyPositions(pub usize);

/// For each move, the chance and the place of each position that can follow.
type Branches = Vec<Vec<(f64, usize)>>;

enum Node {
    Over(f64),
    Highest(Branches),
    Lowest(Branches),
    Mean(Branches),
}

impl<G: Game> Solution<G> {
    /// Lists every position reachable from `start`, then sweeps their values until they settle.
    ///
    /// # Errors
    ///
    /// If there are more than `most_positions`, or more than a hundred outcomes for each allowed.
    pub fn new(start: &G, most_positions: usize) -> Result<Self, TooManyPositions> {
        let mut places = FxHashMap::from_iter([(start.clone(), 0)]);
        let mut waiting = std::collections::VecDeque::from([start.clone()]);
        let mut nodes = Vec::new();
        let mut outcomes_left = most_positions.saturating_mul(OUTCOMES_FOR_A_POSITION);
        while let Some(position) = waiting.pop_front() {
            let node = Node::of(&position, |next| {
                let fresh = places.len();
                let place = *places.entry(next).or_insert_with_key(|next| {
                    waiting.push_back(next.clone());
                    fresh
                });
                outcomes_left = outcomes_left.checked_sub(1)?;
                (place < most_positions).then_some(place)
            });
            nodes.push(node.ok_or(TooManyPositions(most_positions))?);
        }
        Ok(Self { places, values: settle(&nodes) })
    }

    /// The first seat's expected payoff, if `position` can be reached from the start.
    pub fn value(&self, position: &G) -> Option<f64> {
        self.places.get(position).map(|&place| self.values[place])
    }

    /// The first seat's expected payoff after a legal move in a reachable position.
    pub fn move_value(&self, position: &G, seat: Seat, chosen: &G::Move) -> Option<f64> {
        successors(position, seat, chosen).map(|(p, next)| Some(p * self.value(&next)?)).sum()
    }
}

pub(crate) fn successors<G: Game>(
    position: &G,
    seat: Seat,
    chosen: &G::Move,
) -> impl Iterator<Item = (f64, G)> {
    outcomes(move |chance| {
        let mut next = position.clone();
        next.play_unchecked(seat, chosen, chance, &mut Silent);
        next
    })
}

impl Node {
    /// `None` as soon as `place` has no room.
    fn of<G: Game>(position: &G, mut place: impl FnMut(G) -> Option<usize>) -> Option<Node> {
        if let Some(payoff) = position.payoff() {
            return Some(Node::Over(payoff));
        }
        let moves = Seat::BOTH.map(|seat| position.moves(seat));
        let mut branches = |from: &G, seat: Seat| -> Option<Branches> {
            let branch = |chosen| {
                successors(from, seat, chosen).map(|(p, next)| Some((p, place(next)?))).collect()
            };
            moves[seat].iter().map(branch).collect()
        };
        Some(match moves.each_ref().map(Vec::is_empty) {
            [_, true] => Node::Highest(branches(position, Seat::First)?),
            [true, _] => Node::Lowest(branches(position, Seat::Second)?),
            // The second seat may not react to the hidden move, so both are made in one step.
            _ => Node::Mean(
                (moves[Seat::First].iter())
                    .flat_map(|chosen| successors(position, Seat::First, chosen))
                    .map(|(_, waiting)| branches(&waiting, Seat::Second))
                    .collect::<Option<Vec<_>>>()?
                    .concat(),
            ),
        })
    }

    fn value(&self, values: &[f64]) -> f64 {
        let worth = |branch: &Vec<(f64, usize)>| -> f64 {
            branch.iter().map(|&(chance, place)| chance * values[place]).sum()
        };
        match self {
            Node::Over(payoff) => *payoff,
            Node::Highest(moves) => moves.iter().map(worth).fold(0.0, f64::max),
            Node::Lowest(moves) => moves.iter().map(worth).fold(f64::INFINITY, f64::min),
            Node::Mean(moves) => moves.iter().map(worth).sum::<f64>() / moves.len() as f64,
        }
    }
}

/// Values rise from 0 towards the least fixed point. Later positions go first, since they feed
/// the earlier ones.
fn settle(nodes: &[Node]) -> Vec<f64> {
    let mut values = vec![0.0; nodes.len()];
    let mut moved = true;
    while moved {
        moved = false;
        for (place, node) in nodes.iter().enumerate().rev() {
            let value = node.value(&values);
            moved |= value - values[place] > SETTLED * value.max(1.0);
            values[place] = value;
        }
    }
    values
}
