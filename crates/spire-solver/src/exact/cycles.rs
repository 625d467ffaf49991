//! Positions that repeat.
//!
//! A pass cannot close the gap of a spot that leads back to itself: its upper bound rests on
//! that same bound. Sweeping upwards from the lower bounds finds the least solution instead, in
//! which stalling for ever is worth nothing.

use rustc_hash::FxHashMap;

use super::bounds::{Bounds, larger};
use super::graph::{Arrival, Graph, Spot};
use super::pass::{Budget, Spent};

/// The sweeps end when none moves a bound by more.
const SETTLED: f64 = 1e-13;

/// One outcome of an open spot: the best of the lines that leave the open spots, and those that
/// stay among them.
struct Term {
    chance: f64,
    leaving: Bounds,
    staying: Vec<u32>,
}

/// Tightens the bounds of the `open` spots together.
pub(super) fn settle(graph: &Graph, mut open: Vec<Spot>, budget: &Budget<'_>) -> Result<(), Spent> {
    let mut places = FxHashMap::default();
    open.retain(|&spot| {
        let next = places.len() as u32;
        *places.entry(spot).or_insert(next) == next
    });
    let mut bytes = graph.bytes();
    let mut equations = Vec::with_capacity(open.len());
    for &spot in &open {
        let terms = terms(graph, spot, &places);
        bytes += 2 * (size_of_val(&*terms) + size_of::<(Spot, Bounds, Vec<Term>)>());
        budget.check(bytes)?;
        equations.push(terms);
    }

    let known = |spot| graph.bounds(&Arrival::At(spot));
    let mut values: Vec<_> = open.iter().map(|&spot| Bounds::exactly(known(spot).low)).collect();
    while sweep(&equations, &mut values) > SETTLED {
        budget.check(bytes)?;
    }
    for (spot, value) in open.into_iter().zip(values) {
        graph.node(spot.node).proofs().at(spot.health, value);
    }
    Ok(())
}

fn terms(graph: &Graph, spot: Spot, places: &FxHashMap<Spot, u32>) -> Vec<Term> {
    let outcomes = graph.outcomes(spot).expect("an open spot has been expanded");
    let term = |(chance, lines): (f64, &[_])| {
        let mut term = Term { chance, leaving: Bounds::exactly(0.0), staying: Vec::new() };
        for &line in lines {
            match graph.follow(line, spot.health) {
                Arrival::At(next) if places.contains_key(&next) => term.staying.push(places[&next]),
                arrival => term.leaving = term.leaving.or(graph.bounds(&arrival)),
            }
        }
        term
    };
    outcomes.at(spot.health).map(term).collect()
}

/// Returns the largest change.
fn sweep(equations: &[Vec<Term>], values: &mut [Bounds]) -> f64 {
    let mut change = 0.0;
    for (place, terms) in equations.iter().enumerate() {
        let mut sum = Bounds::exactly(0.0);
        for Term { chance, leaving, staying } in terms {
            let best = staying.iter().fold(*leaving, |best, &next| best.or(values[next as usize]));
            sum.low += chance * best.low;
            sum.high += chance * best.high;
        }
        let (before, after) = (values[place], sum.or(values[place]));
        change = larger(change, larger(after.low - before.low, after.high - before.high));
        values[place] = after;
    }
    change
}
