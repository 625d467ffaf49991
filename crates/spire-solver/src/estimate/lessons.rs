//! Learning from played fights, by TD(λ).

use engine::{Chance, Rng};
use spire::search::Frame;
use spire::{Move, Position};

use super::fighter::{Fighter, Luck};
use super::judge::Judge;
use super::network::{Input, Network};
use crate::Objective;
use crate::workers::Workers;

/// How far a turn's lesson trusts what really followed, rather than the judge's next opinion.
const LAMBDA: f32 = 0.65;
/// What each further turn is charged, in HP, so that stalling never looks free.
const TURN_COST: f32 = 0.02;
/// The judge stays as it is during a round, so its fights can be played side by side.
pub(super) const ROUND: u64 = 16;
/// So many recent fights are kept to be learnt again, and so many of them for each new one.
const REMEMBERED: (usize, usize) = (512, 2);

#[derive(Clone)]
struct Lesson {
    inputs_end: usize,
    rule_of_thumb: f32,
    /// At first the judge's opinion; after [`Lessons::conclude`], what it should have been.
    worth: f32,
    /// What the next turn gave up for a whim.
    regret: f32,
}

/// The positions between the turns of one fight.
#[derive(Clone, Default)]
pub(crate) struct Lessons {
    inputs: Vec<Input>,
    scratch: Vec<Input>,
    turns: Vec<Lesson>,
}

impl Lessons {
    pub(super) fn note_turn(&mut self, position: &Position, judge: &Judge) {
        let worth = judge.worth(position, &mut self.scratch);
        self.inputs.extend(&self.scratch);
        let (inputs_end, rule_of_thumb) = (self.inputs.len(), judge.rule_of_thumb(position));
        self.turns.push(Lesson { inputs_end, rule_of_thumb, worth, regret: 0.0 });
    }

    pub(super) fn note_regret(&mut self, regret: f32) {
        self.turns.last_mut().into_iter().for_each(|turn| turn.regret += regret);
    }

    /// Works back from the end. Whims are paid back, so the judge learns the worth of best play.
    fn conclude(&mut self, ending: f32) {
        const LONGEST: usize = 40;
        let mut followed = ending;
        for turn in self.turns.iter_mut().rev() {
            let truth = followed + turn.regret - TURN_COST;
            followed = LAMBDA * truth + (1.0 - LAMBDA) * turn.worth;
            turn.worth = truth;
        }
        // One stalled fight must not drown the others.
        self.turns.truncate(LONGEST);
        self.inputs.truncate(self.turns.last().map_or(0, |turn| turn.inputs_end));
        self.inputs.shrink_to_fit();
    }

    fn teach(&self, judge: &mut Judge) {
        let mut start = 0;
        for turn in &self.turns {
            judge.learn(&self.inputs[start..turn.inputs_end], turn.worth - turn.rule_of_thumb);
            start = turn.inputs_end;
        }
    }
}

/// A judge in training.
#[derive(Clone)]
pub(crate) struct School {
    pub(crate) judge: Judge,
    recent: Vec<Lessons>,
    rng: Rng,
}

impl School {
    pub(crate) fn new(objective: Objective, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let judge = Judge { objective, network: Some(Network::new(&mut rng)) };
        Self { judge, recent: Vec::new(), rng }
    }

    /// Plays a round of fights, each from one of `starts` after its moves, and learns from them.
    /// Fights that `give_up` before they begin are left out. Returns the work done.
    pub(crate) fn round(
        &mut self,
        frame: &Frame,
        starts: &[(&Position, &[Move])],
        workers: &Workers,
        give_up: impl Fn() -> bool + Sync + Send,
    ) -> u64 {
        let (seed, judge) = (self.rng.bits(), &self.judge);
        let fight = |fighter: &mut Fighter<'_>, number| {
            if give_up() {
                return None;
            }
            let (start, opening) =
                starts[Rng::stream(!seed, number).below(starts.len() as u32) as usize];
            let mut lessons = Lessons::default();
            let finished =
                fighter.finish(start, opening, Luck::numbered(seed, number), Some(&mut lessons));
            lessons.conclude(judge.ending(finished.hp.into()));
            Some((lessons, std::mem::take(&mut fighter.planner.work)))
        };
        let mut work = 0;
        for (lessons, effort) in
            workers.map(0..ROUND, || Fighter::new(frame, judge), fight).into_iter().flatten()
        {
            work += effort;
            lessons.teach(&mut self.judge);
            self.revise(lessons);
        }
        work
    }

    fn revise(&mut self, newest: Lessons) {
        if self.recent.len() == REMEMBERED.0 {
            self.recent.swap_remove(self.rng.below(REMEMBERED.0 as u32) as usize);
        }
        self.recent.push(newest);
        for _ in 0..REMEMBERED.1 {
            self.recent[self.rng.below(self.recent.len() as u32) as usize].teach(&mut self.judge);
        }
    }
}
