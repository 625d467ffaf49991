//! The estimator, for fights that are too large to prove.
//!
//! It learns this one fight by playing it, then plays each promising line to the end many times.
//! Its player decides on what a person could see, so an estimate is the result of a real strategy.

mod candidates;
mod features;
mod fighter;
mod judge;
mod lessons;
mod network;
mod planner;
mod player;
mod trials;

use spire::search::Frame;
use spire::{Move, Position};

use self::candidates::Candidates;
pub(crate) use self::fighter::{Fighter, Luck};
use self::lessons::School;
pub use self::player::{Finished, Player};
use self::trials::Trials;
use crate::deadline::Deadline;
use crate::exact::Bounds;
use crate::options::WORK_A_SECOND;
use crate::workers::Workers;
use crate::{Analysis, Options};

/// The share of an estimate that goes to learning. Trials take the rest.
const LEARNING: f64 = 0.5;
/// Results are reported after each such share.
const REPORTS: f64 = 0.1;
/// The positions that the search for candidates may walk through for each second allowed.
const POSITIONS_A_SECOND: f64 = 15_000.0;

/// What has been learnt about a fight. It serves later positions too.
#[derive(Clone)]
pub(crate) struct Estimator {
    school: School,
    seed: u64,
}

impl Estimator {
    pub(crate) fn new(options: &Options) -> Self {
        let seed = options.seed.unwrap_or(0);
        Self { school: School::new(options.objective, seed), seed }
    }

    /// Values the moves, without contradicting what has been `proved` about them.
    pub(crate) fn estimate(
        &mut self,
        position: &Position,
        options: &Options,
        deadline: Deadline<'_>,
        proved: &[(Move, Bounds)],
        report: &mut dyn FnMut(Analysis),
    ) -> Analysis {
        let (frame, workers) = (Frame::new(position), Workers::new(options.threads));
        let progress = |work: u64| match options.fixed_work() {
            Some(all) if !deadline.passed() => work as f64 / all.max(1.0),
            _ => deadline.progress(),
        };
        // Fixed work is cut short only by the caller's own deadline.
        let learning =
            if options.fixed_work().is_some() { deadline } else { deadline.part(LEARNING) };
        let mut work = 0;

        let moves = crate::rules::legal_moves(position);
        let forced = moves.chunks(1).map(|opening| (position, opening));
        let starts: Vec<_> = forced.chain(moves.iter().map(|_| (position, &[][..]))).collect();
        while progress(work) < LEARNING {
            work += self.school.round(&frame, &starts, &workers, || learning.passed());
        }

        let knowledge = (&frame, &self.school.judge);
        let seconds =
            options.fixed_work().map_or(options.time.as_secs_f64(), |all| all / WORK_A_SECOND);
        let affordable = (options.memory / (8 * size_of::<Position>()))
            .min((seconds * POSITIONS_A_SECOND) as usize);
        let candidates = Candidates::find(position, knowledge, |moves| {
            if deadline.passed() { 20 } else { (affordable / moves).max(300) }
        });
        work += candidates.work;
        let mut trials = Trials::new(candidates, knowledge, self.seed);
        let mut reported = LEARNING;
        while (progress(work) < 1.0 || !trials.have_begun() && !deadline.passed())
            && !trials.are_done()
        {
            work += trials.round(&workers, || deadline.passed());
            if progress(work) > reported + REPORTS && progress(work) < 1.0 {
                reported = progress(work);
                report(trials.analysis(position, proved));
            }
        }
        trials.analysis(position, proved)
    }
}
