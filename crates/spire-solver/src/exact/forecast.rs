//! How the fight goes under best play, once the values are known.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use spire::search::Stage;

use super::graph::{Arrival, Graph, Health, Line, Spot};
use super::pass::{Budget, Spent};
use crate::{Ending, Outlook};

/// Lines whose values differ by less are equal, and the quicker one is played.
pub(super) const TIE: f64 = 1e-9;
/// What a step within a turn counts for, so that a loop inside one turn is a stall too.
const STEP: f64 = 1e-9;
const SETTLED: f64 = 1e-10;
/// A fight that stalls for ever has no number of turns to settle on.
const MOST_SWEEPS: usize = 2000;

/// Where best play can go: to the end of the fight with some HP, or to another spot.
#[derive(Clone, Copy)]
enum Next {
    End(i32),
    Spot(u32),
}

#[derive(Default)]
struct Visit {
    starts_turn: bool,
    /// Each outcome's chance, and where its equally good lines end in `nexts`.
    ends: Vec<(f64, usize)>,
    nexts: Vec<Next>,
    outlook: Outlook,
}

impl Visit {
    fn outcomes(&self) -> impl Iterator<Item = (f64, &[Next])> {
        self.ends.iter().scan(0, |start, &(chance, end)| {
            Some((chance, &self.nexts[std::mem::replace(start, end)..end]))
        })
    }
}

/// The part of the graph that best play can reach from some lines.
pub(super) struct Forecast<'a> {
    graph: &'a Graph,
    places: FxHashMap<Spot, u32>,
    visits: Vec<Visit>,
    /// Each spot comes after those that it leads to, but for repeats.
    order: Vec<u32>,
    repeats: bool,
    bytes: usize,
}

impl<'a> Forecast<'a> {
    pub(super) fn new(
        graph: &'a Graph,
        starts: &[Line],
        health: Health,
        budget: &Budget<'_>,
    ) -> Result<Self, Spent> {
        let (places, visits, order) = Default::default();
        let bytes = graph.bytes();
        let mut forecast = Self { graph, places, visits, order, repeats: false, bytes };
        forecast.explore(starts.iter().map(|&line| graph.follow(line, health)), budget)?;
        for _ in 0..MOST_SWEEPS {
            if forecast.sweep() < SETTLED || !forecast.repeats {
                break;
            }
            budget.check(forecast.bytes)?;
        }
        Ok(forecast)
    }

    /// The outlook after `line`, if best play can come to it.
    pub(super) fn outlook(&self, line: Line, health: Health) -> Option<Outlook> {
        Some(self.outlook_of(self.known(self.graph.follow(line, health))?))
    }

    /// The spread of final HP after `line`, if best play can come to it.
    pub(super) fn ending(&self, line: Line, health: Health, budget: &Budget<'_>) -> Option<Ending> {
        let start = self.known(self.graph.follow(line, health))?;
        let mut waiting = vec![0.0; self.visits.len()];
        let mut ended = BTreeMap::new();
        let mut send = |waiting: &mut [f64], next, chance| match next {
            Next::End(hp) => *ended.entry(hp as u16).or_insert(0.0) += chance,
            Next::Spot(place) => waiting[place as usize] += chance,
        };
        send(&mut waiting, start, 1.0);
        for _ in 0..MOST_SWEEPS {
            for &place in self.order.iter().rev() {
                let reach = std::mem::take(&mut waiting[place as usize]);
                let outcomes = self.visits[place as usize].outcomes().filter(|_| reach > 0.0);
                for (chance, nexts) in outcomes {
                    send(&mut waiting, self.quickest(nexts), reach * chance);
                }
            }
            if waiting.iter().sum::<f64>() < SETTLED || budget.check(0).is_err() {
                break;
            }
        }
        Ending::new(ended, self.outlook_of(start).turns)
    }

    fn known(&self, arrival: Arrival) -> Option<Next> {
        match arrival {
            Arrival::End(hp) => Some(Next::End(hp)),
            Arrival::At(spot) => self.places.get(&spot).copied().map(Next::Spot),
        }
    }

    /// A depth-first walk without recursion, since best play can go deeper than a stack.
    fn explore(
        &mut self,
        starts: impl Iterator<Item = Arrival>,
        budget: &Budget<'_>,
    ) -> Result<(), Spent> {
        #[derive(Clone, Copy, PartialEq)]
        enum Mark {
            Open,
            Done,
        }
        let (mut spots, mut marks) = (Vec::new(), Vec::new());
        let mut stack: Vec<_> =
            starts.map(|start| (self.place(start, &mut spots), false)).collect();
        while let Some((next, leaving)) = stack.pop() {
            let Next::Spot(place) = next else { continue };
            marks.resize(spots.len(), None);
            match marks[place as usize] {
                _ if leaving => {
                    marks[place as usize] = Some(Mark::Done);
                    self.order.push(place);
                }
                Some(mark) => self.repeats |= mark == Mark::Open,
                None => {
                    marks[place as usize] = Some(Mark::Open);
                    let visit = self.visit(spots[place as usize], &mut spots);
                    stack.push((next, true));
                    stack.extend(visit.nexts.iter().map(|&next| (next, false)));
                    self.bytes += 4 * size_of::<Visit>() + 2 * size_of_val(&*visit.ends);
                    self.bytes += 2 * size_of_val(&*visit.nexts);
                    self.visits[place as usize] = visit;
                    budget.check(self.bytes)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, arrival: Arrival, spots: &mut Vec<Spot>) -> Next {
        match arrival {
            Arrival::End(hp) => Next::End(hp),
            Arrival::At(spot) => Next::Spot(*self.places.entry(spot).or_insert_with(|| {
                spots.push(spot);
                self.visits.push(Visit::default());
                spots.len() as u32 - 1
            })),
        }
    }

    fn visit(&mut self, spot: Spot, spots: &mut Vec<Spot>) -> Visit {
        let (graph, node) = (self.graph, self.graph.node(spot.node));
        let starts_turn = Stage::of(&node.key) == Stage::Draw;
        let mut visit = Visit { starts_turn, ..Visit::default() };
        // A spot that was never searched is too unlikely to matter.
        for (chance, lines) in graph.outcomes(spot).into_iter().flat_map(|all| all.at(spot.health))
        {
            let (start, mut best) = (visit.nexts.len(), f64::MIN);
            for &line in lines {
                let arrival = graph.follow(line, spot.health);
                let proved = graph.bounds(&arrival).low;
                if proved > best + TIE {
                    visit.nexts.truncate(start);
                    best = proved;
                }
                if proved >= best - TIE && is_charted(graph, &arrival) {
                    visit.nexts.push(self.place(arrival, spots));
                }
            }
            visit.ends.push((chance, visit.nexts.len()));
        }
        visit
    }

    /// Returns the largest change.
    fn sweep(&mut self) -> f64 {
        let mut change = 0.0_f64;
        for &place in &self.order {
            let visit = &self.visits[place as usize];
            let turns = if visit.starts_turn { 1.0 } else { STEP };
            let mut sum = Outlook { turns, ..Outlook::default() };
            for (chance, nexts) in visit.outcomes() {
                sum.add(chance, self.outlook_of(self.quickest(nexts)));
            }
            let before = std::mem::replace(&mut self.visits[place as usize].outlook, sum);
            change = change.max((sum.turns - before.turns).abs()).max((sum.hp - before.hp).abs());
        }
        change
    }

    fn quickest(&self, nexts: &[Next]) -> Next {
        let turns = |next: &&Next| self.outlook_of(**next).turns;
        *nexts.iter().min_by(|a, b| turns(a).total_cmp(&turns(b))).unwrap_or(&Next::End(0))
    }

    fn outlook_of(&self, next: Next) -> Outlook {
        match next {
            Next::End(hp) => Outlook::ended(hp),
            Next::Spot(place) => self.visits[place as usize].outlook,
        }
    }
}

fn is_charted(graph: &Graph, arrival: &Arrival) -> bool {
    match arrival {
        Arrival::End(_) => true,
        Arrival::At(spot) => graph.outcomes(*spot).is_some(),
    }
}
