//! One depth-first pass over the graph, which tightens the bounds of its roots.
//!
//! The *effort* of a spot is what a unit of its value counts for at the root. It shrinks with
//! the chance of getting there and with depth, so a pass ends even where the fight need not.

use super::bounds::{Bounds, larger};
use super::expand::Expander;
use super::graph::{Arrival, Graph, Health, Line, Node, Spot};
use super::outcomes::Outcomes;
use crate::deadline::Deadline;

/// Bounds closer than this differ by rounding alone.
const ROUNDING: f64 = 1e-11;
/// What each step deeper does to the effort.
const FADING: f64 = 0.85;
/// A spot is searched again only for this much more effort.
const WORTH_REPEATING: f32 = 8.0;
/// Keeps the recursion inside a thread's usual stack.
const DEEPEST: u32 = 1000;
/// Outcomes are asked for this much less than would just do, as a share of the way to perfection.
const FIRST_MARGIN: f64 = 0.1;
const VISITS_BETWEEN_CHECKS: u32 = 256;

/// The search has run out of time or memory.
pub(super) struct Spent;

#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub(crate) deadline: Deadline<'a>,
    pub(crate) memory: usize,
}

impl Budget<'_> {
    pub(super) fn check(&self, bytes: usize) -> Result<(), Spent> {
        if bytes > self.memory || self.deadline.passed() { Err(Spent) } else { Ok(()) }
    }
}

/// One thread's part in a pass. The threads walk the same graph, each starting a node's outcomes
/// at a different place, and so find each other's results waiting.
pub(super) struct Pass<'a> {
    graph: &'a Graph,
    budget: Budget<'a>,
    expander: Expander<'a>,
    thread: usize,
    threads: usize,
    depth: u32,
    visits: u32,
    /// The spots that were searched and left with a gap, the deepest first.
    pub(super) open: Vec<Spot>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(graph: &'a Graph, budget: Budget<'a>, thread: usize, threads: usize) -> Self {
        let expander = Expander::new(graph);
        Self { graph, budget, expander, thread, threads, depth: 0, visits: 0, open: Vec::new() }
    }

    /// The indices below `count`, from this thread's own starting place.
    #[inline]
    pub(super) fn staggered(&self, count: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let first = count * self.thread / self.threads;
        (first..count).chain(0..first)
    }

    /// Bounds the best of `lines`. It may stop once that is shown to be no more than `needed`.
    pub(super) fn best(
        &mut self,
        lines: &[Line],
        health: Health,
        needed: f64,
        effort: f64,
    ) -> Result<Bounds, Spent> {
        let mut best = Bounds::exactly(0.0);
        for &line in lines {
            best = best.or(match self.graph.follow(line, health) {
                Arrival::At(spot) => self.value(spot, larger(needed, best.low), effort)?,
                end @ Arrival::End(_) => self.graph.bounds(&end),
            });
        }
        Ok(best)
    }

    fn value(&mut self, spot: Spot, needed: f64, effort: f64) -> Result<Bounds, Spent> {
        let (node, ceiling) = (self.graph.node(spot.node), self.graph.ceiling(spot));
        let (me, tolerance) = (1 << self.thread, larger(effort.recip(), ROUNDING));
        let known = {
            let mut proofs = node.proofs();
            let known = proofs.bounds(spot.health, ceiling);
            if known.high - larger(known.low, needed) <= tolerance || self.depth >= DEEPEST {
                return Ok(known);
            }
            let (proof, bytes) = proofs.at(spot.health, known);
            if bytes > 0 {
                self.graph.charge(bytes);
            }
            let repeats = proof.searchers & me != 0;
            if repeats || effort as f32 <= proof.effort * WORTH_REPEATING {
                return Ok(known);
            }
            proof.searchers |= me;
            known
        };

        self.depth += 1;
        let mut found = Bounds { low: 0.0, high: ceiling };
        let searched = (self.outcomes(spot))
            .and_then(|outcomes| self.average(outcomes, spot.health, needed, effort, &mut found));
        self.depth -= 1;

        let mut proofs = node.proofs();
        let (proof, _) = proofs.at(spot.health, known.and(found));
        proof.searchers &= !me;
        if searched? {
            proof.effort = proof.effort.max(effort as f32);
        }
        if proof.bounds.width() > ROUNDING {
            self.open.push(spot);
        }
        Ok(proof.bounds)
    }

    fn outcomes(&mut self, spot: Spot) -> Result<&'a Outcomes, Spent> {
        self.visits += 1;
        if self.visits.is_multiple_of(VISITS_BETWEEN_CHECKS) {
            self.budget.check(self.graph.bytes() + size_of_val(&*self.open) * 2 * self.threads)?;
        }
        self.graph.outcomes_by(spot, |node| self.expanded(node))
    }

    #[inline]
    fn expanded(&mut self, node: &'a Node) -> Result<&'a Outcomes, Spent> {
        if let Some(outcomes) = node.outcomes.get() {
            return Ok(outcomes);
        }
        let outcomes = self.expander.expand(&node.key, &self.budget)?;
        self.graph.charge(outcomes.bytes());
        Ok(node.outcomes.get_or_init(|| outcomes))
    }

    /// Tightens `found`, which starts as wide as can be. Returns whether it went on to the end,
    /// rather than stopping at a proof that the value is no more than `needed`.
    ///
    /// That proof is cheapest if every outcome can be shown to be worth little, so each is first
    /// asked only for that. What the lucky outcomes are worth beyond it, the others must then make up.
    fn average(
        &mut self,
        outcomes: &Outcomes,
        health: Health,
        needed: f64,
        effort: f64,
        found: &mut Bounds,
    ) -> Result<bool, Spent> {
        let (count, ceiling) = (outcomes.count(), found.high);
        let order = self.staggered(count);
        let mut margin = FIRST_MARGIN * (ceiling - needed);
        let mut asked = needed - margin;
        loop {
            let mut sum = Bounds { low: 0.0, high: ceiling };
            let (mut cut_chance, mut cut_worth) = (0.0, 0.0);
            for index in order.clone() {
                let (chance, lines) = outcomes.get(index, health);
                // Star1: this much is too little even if all the outcomes to come are perfect.
                let hopeless = ceiling - (sum.high - needed) / chance;
                let (enough, effort) = (larger(asked, hopeless), effort * chance * FADING);
                let best = self.best(lines, health, enough, effort)?;
                sum.low += chance * best.low;
                sum.high -= chance * larger(ceiling - best.high, 0.0);
                *found = found.and(sum);
                let tolerance = larger(effort.recip(), ROUNDING);
                if best.width() > tolerance && best.high <= enough + tolerance {
                    if enough == hopeless {
                        return Ok(false);
                    }
                    cut_chance += chance;
                    cut_worth += chance * best.high;
                }
            }
            if cut_chance == 0.0 || sum.high <= needed + larger(effort.recip(), ROUNDING) {
                return Ok(cut_chance == 0.0);
            }
            margin *= 2.0;
            let making_up = (cut_worth - (sum.high - needed)) / cut_chance;
            asked = if sum.low > needed { f64::MIN } else { making_up.min(asked) - margin };
        }
    }
}
