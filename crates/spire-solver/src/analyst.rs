//! Sharing the time between the exact search and the estimator.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use spire::{Move, Position, Potion, search};

use crate::deadline::Deadline;
use crate::estimate::Estimator;
use crate::exact::{Bounds, Budget, Exact};
use crate::{Analysis, Method, MoveValue, Objective, Options, PotionSaving, analysis};

/// The share of the time that is used. The rest covers the last steps and the output.
const USABLE: f64 = 0.95;
/// Of the time for an exact answer, the share for the proof. The forecast has the rest.
const PROVING: f64 = 0.9;
/// The share of the memory that the exact search may fill. The estimator has the rest.
const EXACT_MEMORY: f64 = 0.8;
/// `auto` first tries for this long to prove the values, which is enough for most small fights.
const FIRST_TRY: Duration = Duration::from_secs(1);
/// Then it estimates for this long, so that there is soon something to show.
const GLANCE: Duration = Duration::from_millis(100);
/// Neither takes more than this share of the time.
const EARLY_SHARE: f64 = 0.1;
/// Then the exact search gets this share of what is left.
const SECOND_TRY: f64 = 0.6;
/// The share of the time for the position itself, where potions are to be priced too.
const BEFORE_POTIONS: f64 = 0.6;

/// Analyses positions, and keeps what it has proved and learnt for the later ones of a fight.
#[derive(Default)]
pub struct Analyst {
    exact: Option<Exact>,
    estimator: Option<(Objective, Option<u64>, Estimator)>,
}

/// One position's analysis, under way.
struct Job<'a> {
    position: &'a Position,
    options: &'a Options,
    deadline: Deadline<'a>,
}

impl Analyst {
    /// Values every legal move, within `options.time`.
    ///
    /// `report` hears each provisional result. Raising `stop` ends the analysis early, with the
    /// best answer so far.
    pub fn analyse(
        &mut self,
        position: &Position,
        options: &Options,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        if position.result().is_some() {
            return Analysis::finished(position, options.objective);
        }
        let deadline = Deadline::after(options.time.mul_f64(USABLE), stop);
        if options.drink_potions {
            return self.solve(&Job { position, options, deadline }, &mut report);
        }
        let mut kept: Vec<Potion> = position.potions().collect();
        kept.dedup();
        let bare = search::keeping_potions(position, &[]);
        kept.retain(|&potion| search::keeping_potions(position, &[potion]) != bare);
        let share = if kept.is_empty() { 1.0 } else { BEFORE_POTIONS };
        let own =
            Options { memory: (options.memory as f64 * share) as usize, ..options.part(share) };
        let job = Job { position: &bare, options: &own, deadline: deadline.part(share) };
        let mut analysis = self.solve(&job, &mut report);

        let each = options.part((1.0 - share) / kept.len().max(1) as f64);
        for (done, &potion) in kept.iter().enumerate() {
            report(&analysis);
            let job = Job {
                position: &search::keeping_potions(position, &[potion]),
                options: &Options { memory: options.memory - own.memory, ..each },
                deadline: deadline.part(((kept.len() - done) as f64).recip()),
            };
            let pupil = self.estimator.clone();
            let with = Analyst { exact: None, estimator: pupil }.solve(&job, &mut |_| {});
            analysis.potions.push(saving(potion, &analysis, &with));
        }
        analysis
    }

    /// The bytes that its tables hold.
    pub fn bytes(&self) -> usize {
        self.exact.as_ref().map_or(0, Exact::bytes)
    }

    fn solve(&mut self, job: &Job<'_>, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let Job { position, options, deadline } = *job;
        let [first_try, glance] =
            [FIRST_TRY, GLANCE].map(|time| time.div_duration_f64(options.time).min(EARLY_SHARE));
        if options.method != Method::Estimate {
            let share = if options.method == Method::Exact { 1.0 } else { first_try };
            if let Some(analysis) = self.prove(job, deadline.part(share)) {
                return analysis;
            }
        }
        if options.method == Method::Exact {
            return self.bounded(position, options.objective);
        }

        let first = self.estimate(job, deadline.part(glance * 1.5), glance, &mut |_| {});
        report(&first);
        let mut share = 1.0 - 2.0 * glance;
        if options.method == Method::Auto {
            share = (1.0 - first_try - glance) * (1.0 - SECOND_TRY);
            if let Some(analysis) = self.prove(job, deadline.part(SECOND_TRY)) {
                return analysis;
            }
        }
        let second = (!deadline.passed()).then(|| self.estimate(job, deadline, share, report));
        // An estimate that was stopped before its trials knows less than the glance did.
        second.filter(|second| second.ending.is_some()).unwrap_or(first)
    }

    fn prove(&mut self, job: &Job<'_>, deadline: Deadline<'_>) -> Option<Analysis> {
        let Job { position, options, .. } = *job;
        let memory = (options.memory as f64 * EXACT_MEMORY) as usize;
        self.exact.take_if(|exact| !exact.suits(position, options));
        let exact = self.exact.get_or_insert_with(|| Exact::new(position, options.objective));
        let proving = Budget { deadline: deadline.part(PROVING), memory };
        // Once the values are proved, their forecast is worth all the time that is left.
        let forecasting = Budget { deadline: job.deadline, memory: options.memory };
        exact
            .prove(position, options.threads, proving)
            .then(|| exact.analysis(position, forecasting))?
    }

    /// What an exact search that was cut short can say: the middle of each move's bounds.
    fn bounded(&self, position: &Position, objective: Objective) -> Analysis {
        let middle = |(chosen, bounds): (Move, Bounds)| {
            let error = (!bounds.is_exact()).then_some(bounds.width() / 2.0);
            MoveValue::new(position, chosen, bounds.low + error.unwrap_or(0.0), error)
        };
        let mut moves: Vec<_> =
            self.exact.iter().flat_map(|exact| exact.bounds(position)).map(middle).collect();
        analysis::rank(position, &mut moves);
        Analysis::new(objective, moves)
    }

    fn estimate(
        &mut self,
        job: &Job<'_>,
        deadline: Deadline<'_>,
        share: f64,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let Job { position, options, .. } = *job;
        let (objective, seed) = (options.objective, options.seed);
        // How far the exact search got depends on the clock, which a repeatable result must not.
        let repeatable = options.fixed_work().is_some();
        let proved = match &self.exact {
            Some(exact) if options.method == Method::Auto && !repeatable => exact.bounds(position),
            _ => Vec::new(),
        };
        self.estimator.take_if(|learnt| (learnt.0, learnt.1) != (objective, seed));
        let (.., estimator) =
            self.estimator.get_or_insert_with(|| (objective, seed, Estimator::new(options)));
        let deadline = if repeatable { job.deadline } else { deadline };
        estimator.estimate(position, &options.part(share), deadline, &proved, &mut |partial| {
            report(&partial);
        })
    }
}

fn saving(potion: Potion, without: &Analysis, with: &Analysis) -> PotionSaving {
    PotionSaving {
        name: potion,
        // It can always be left undrunk.
        saves: (with.value - without.value).max(0.0),
        error: with.error.hypot(without.error),
        exact: with.exact && without.exact,
    }
}
