//! Chooses the line for a turn: the one whose end the judge likes best.

use engine::{Chance, Rng};
use spire::search::Frame;
use spire::{FightResult, Move, Position};

use super::judge::Judge;
use super::network::Input;
use crate::rules::{self, Reached, Watched};
use crate::walk::{Place, Walk};

/// Less than any fight that goes on could be thought to be worth.
const DEATH: f32 = -1e6;

/// The end of one line.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub(super) place: Place,
    pub(super) last: Move,
    pub(super) worth: f32,
    /// Whether an imagined result is part of the line.
    pub(super) lucky: bool,
    pub(super) wins: bool,
    /// Whether the line wins for sure, with as much HP as any line could.
    pub(super) perfect: bool,
}

pub(super) struct Planner {
    pub(super) walk: Walk,
    /// For each place, whether chance had a part in getting there.
    lucky: Vec<bool>,
    moves: Vec<Move>,
    inputs: Vec<Input>,
    /// The moves tried so far: a measure of effort that is the same on every machine.
    pub(super) work: u64,
}

impl Planner {
    pub(super) fn new(any: &Position) -> Self {
        let (lucky, moves, inputs) = Default::default();
        Self { walk: Walk::new(any), lucky, moves, inputs, work: 0 }
    }

    /// Reports the end of each line from `start`, through at most `most` positions.
    ///
    /// A line goes on past a random move with one imagined result. That comes from `imagination`,
    /// never from the luck of the real fight, and is the same in every line, to compare them fairly.
    #[inline]
    pub(super) fn survey(
        &mut self,
        start: &Position,
        (frame, judge): (&Frame, &Judge),
        (imagination, most): (&Rng, usize),
        mut report: impl FnMut(Leaf),
    ) {
        let ceiling = frame.most_final_hp(start);
        self.walk.restart(start);
        self.lucky.clear();
        self.lucky.push(false);
        while let Some(place) = self.walk.visit() {
            if self.walk.size() < most {
                rules::sensible_moves(frame, self.walk.at(place), &mut self.moves);
            } else {
                self.moves.clear();
                self.moves.push(rules::last_resort(self.walk.at(place)));
            }
            for &last in &self.moves {
                self.work += 1;
                let mut imagined = imagination.clone();
                let mut chance = Watched::new(&mut imagined);
                let reached = self.walk.attempt(place, last, &mut chance);
                let (lucky, after) =
                    (self.lucky[place] || chance.was_asked(), self.walk.attempted());
                let worth = match (reached, after.result()) {
                    (_, Some(FightResult::Lost)) => DEATH,
                    (_, Some(FightResult::Won)) => judge.ending(after.player().hp()),
                    (Reached::Decision, _)
                        if after.turn() == start.turn() && self.walk.size() < 2 * most =>
                    {
                        self.walk.keep(place, last);
                        self.lucky.resize(self.walk.size(), lucky);
                        continue;
                    }
                    // No fight that goes on is worth more than winning it now without a scratch.
                    _ => judge
                        .worth(after, &mut self.inputs)
                        .min(judge.ending(frame.most_final_hp(after)) - 0.01),
                };
                let wins = after.result() == Some(FightResult::Won);
                let perfect = wins && !lucky && after.player().hp() >= ceiling;
                report(Leaf { place, last, worth, lucky, wins, perfect });
                if perfect {
                    return;
                }
            }
        }
    }

    /// Writes the best line to `line`, after adding up to `noise` to each line's worth. Returns
    /// how much less that line is worth than the best without noise.
    pub(super) fn plan(
        &mut self,
        start: &Position,
        knowledge: (&Frame, &Judge),
        noise: f32,
        rng: &mut Rng,
        line: &mut Vec<Move>,
    ) -> f32 {
        const MOST_POSITIONS: usize = 150;
        let imagination = Rng::new(rng.bits());
        let (mut best, mut chosen) = (DEATH, None::<(f32, Leaf)>);
        self.survey(start, knowledge, (&imagination, MOST_POSITIONS), |leaf| {
            let whim = if noise > 0.0 { noise * rng.below(1024) as f32 / 1024.0 } else { 0.0 };
            best = best.max(leaf.worth);
            if leaf.perfect || chosen.is_none_or(|(liked, _)| leaf.worth + whim > liked) {
                chosen = Some((leaf.worth + whim, leaf));
            }
        });
        let Some((_, leaf)) = chosen else {
            // Every move leads round in a circle.
            *line = vec![rules::last_resort(start)];
            return 0.0;
        };
        self.walk.write_line(leaf.place, leaf.last, line);
        best.max(0.0) - leaf.worth.max(0.0)
    }
}
