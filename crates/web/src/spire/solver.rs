//! The solver as the server runs it: on the pool, reusing what earlier positions taught it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use spire::Position;
use spire_solver::{Analysis, Analyst, Options, Review, SolveReport};
use tokio::task::spawn_blocking;

use super::line::Line;
use crate::app::App;
use crate::problem::Problem;

const KEPT_ANSWERS: usize = 256;
/// Each may hold the whole memory budget of a solve.
const KEPT_ANALYSTS: usize = 2;
/// After this long unused, an analyst gives its memory back.
const IDLE_LIMIT: Duration = Duration::from_secs(120);
/// A review shares this among its positions, and gives none more than a solve gets.
const REVIEW_TIME: Duration = Duration::from_secs(20);

#[derive(Default)]
pub(super) struct Solver {
    analysts: Arc<Mutex<VecDeque<Idle>>>,
    answers: Mutex<VecDeque<Answer>>,
    /// Each job holds a clone while it runs, which counts them.
    jobs: Arc<()>,
}

struct Idle {
    analyst: Analyst,
    /// The start of the line that it last worked on.
    start: Position,
    since: Instant,
}

struct Answer {
    position: Position,
    options: Options,
    analysis: Analysis,
}

impl Answer {
    fn serves(&self, position: &Position, wanted: &Options) -> bool {
        let settings = |it: &Options| (it.objective, it.method, it.drink_potions, it.seed);
        let proved = self.analysis.exact && self.analysis.potions.iter().all(|potion| potion.exact);
        // A seeded estimate must be the same whatever was asked before it.
        let has_time = match wanted.seed {
            Some(_) => self.options.time == wanted.time,
            None => self.options.time >= wanted.time,
        };
        self.position == *position
            && settings(&self.options) == settings(wanted)
            && (proved || has_time)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Solver {
    /// An earlier analysis of the line's position that is at least as good as the one asked for.
    pub(super) fn recall(&self, line: &Line, options: &Options) -> Option<Analysis> {
        let answers = lock(&self.answers);
        let answer = answers.iter().rfind(|answer| answer.serves(line.position(), options))?;
        Some(qualified(line, answer.analysis.clone()))
    }

    /// The analysis of the line's position, from memory or else by way of the pool.
    pub(super) async fn answer(
        self: &Arc<Self>,
        app: &App,
        line: Line,
        options: Options,
    ) -> Result<Analysis, Problem> {
        if let Some(known) = self.recall(&line, &options) {
            return Ok(known);
        }
        let solver = self.clone();
        app.pool.reserve()?.run(move |stop| solver.analyse(&line, &options, stop, |_| {})).await
    }

    /// Analyses the line's position. This blocks, so it belongs on the pool.
    pub(super) fn analyse(
        &self,
        line: &Line,
        options: &Options,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Analysis),
    ) -> Analysis {
        let position = line.position();
        let analysis = self.with_analyst(line, options, |analyst, options| {
            analyst.analyse(position, options, stop, |partial: &Analysis| {
                progress(&qualified(line, partial.clone()));
            })
        });
        if !stop.load(Ordering::Relaxed) {
            let answer = Answer {
                position: position.clone(),
                options: *options,
                analysis: analysis.clone(),
            };
            keep(&mut lock(&self.answers), answer, KEPT_ANSWERS);
        }
        qualified(line, analysis)
    }

    /// Reviews the line's path, on the pool too. `progress` hears the moves done and their number.
    pub(super) fn review(
        &self,
        line: &Line,
        options: &Options,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize, usize),
    ) -> Review {
        let path = line.path();
        let moves = path.iter().filter_map(|&id| line.move_to(id));
        let played: Vec<_> = moves.map(|(before, chosen)| (before.clone(), chosen)).collect();
        let end = &line.node(path[played.len()]).position;
        let time = options.time.min(REVIEW_TIME / path.len() as u32);
        progress(0, played.len());
        self.with_analyst(line, &Options { time, ..*options }, |analyst, options| {
            analyst.review(&played, end, options, stop, |done| progress(done, played.len()))
        })
    }

    /// Lends the analyst that last worked on this line, with a fair share of the cores.
    fn with_analyst<T>(
        &self,
        line: &Line,
        options: &Options,
        work: impl FnOnce(&mut Analyst, &Options) -> T,
    ) -> T {
        let start = &line.node(0).position;
        let mut idle = lock(&self.analysts);
        // A seeded estimate must not depend on what was asked before it.
        let place = idle.iter().rposition(|it| it.start == *start && options.seed.is_none());
        let mut analyst =
            place.and_then(|place| idle.remove(place)).map(|it| it.analyst).unwrap_or_default();
        drop(idle);

        let job = Arc::clone(&self.jobs);
        let threads = (options.threads / (Arc::strong_count(&job) - 1)).max(1);
        let result = work(&mut analyst, &Options { threads, ..*options });
        let idle = Idle { analyst, start: start.clone(), since: Instant::now() };
        let displaced = keep(&mut lock(&self.analysts), idle, KEPT_ANALYSTS);
        // Freeing large tables is slow, so it is done neither under the lock nor where it delays
        // an answer.
        spawn_blocking(move || drop(displaced));
        let analysts = self.analysts.clone();
        tokio::spawn(async move {
            tokio::time::sleep(IDLE_LIMIT).await;
            let stale = lock(&analysts).pop_front_if(|idle| idle.since.elapsed() >= IDLE_LIMIT);
            spawn_blocking(move || drop(stale));
        });
        result
    }
}

/// Adds an item, and gives back the oldest if that made way for it.
fn keep<T>(newest_last: &mut VecDeque<T>, item: T, most: usize) -> Option<T> {
    newest_last.push_back(item);
    if newest_last.len() > most { newest_last.pop_front() } else { None }
}

/// Nothing is exact in a fight that holds something unmodelled.
fn qualified(line: &Line, analysis: Analysis) -> Analysis {
    SolveReport::new(&line.annotated(), analysis).analysis
}
