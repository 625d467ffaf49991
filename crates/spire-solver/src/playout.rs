//! Playing one position to its end many times.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use engine::names::{self, UnknownName};
use engine::{Rng, Silent};
use spire::Position;
use spire::search::{self, Frame};

use crate::deadline::Deadline;
use crate::estimate::{Fighter, Luck};
use crate::exact::{BestPlay, Budget, Exact};
use crate::workers::Workers;
use crate::{Objective, Player};

/// The solver plays exactly where the proof fits in this much memory, which takes about a second.
const PROOF_BYTES: usize = 64 << 20;
/// Elsewhere it learns the fight from this many.
const TRAINING_FIGHTS: u32 = 12_000;
/// Exact play that has not won after so many lines never will.
const MOST_LINES: usize = 10_000;

/// Who makes the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Policy {
    /// Picks evenly among the playable cards in hand and End turn.
    #[default]
    Random,
    /// [`Player::greedy`].
    Greedy,
    /// Best play where that can be proved quickly, and elsewhere a trained [`Player`].
    Solver,
}

impl std::str::FromStr for Policy {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let named = [("random", Self::Random), ("greedy", Self::Greedy), ("solver", Self::Solver)];
        Ok(names::find("policy", name, named, |(name, _)| *name)?.1)
    }
}

/// The totals of many fights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The fights played.
    pub fights: u64,
    /// The moves made in them.
    pub moves: u64,
    /// The fights won.
    pub wins: u64,
    /// The HP left after them.
    pub hp: u64,
}

impl Tally {
    #[inline]
    fn of_fight(hp: i32, moves: u64) -> Self {
        Self { fights: 1, moves, wins: u64::from(hp > 0), hp: hp as u64 }
    }
}

impl std::iter::Sum for Tally {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            fights: a.fights + b.fights,
            moves: a.moves + b.moves,
            wins: a.wins + b.wins,
            hp: a.hp + b.hp,
        })
    }
}

/// Plays `position` to its end `fights` times, keeping its potions. A seed gives the same tally
/// on any number of threads. `progress` hears of each batch of fights, from any thread.
pub fn playout(
    position: &Position,
    policy: Policy,
    fights: u64,
    seed: u64,
    threads: usize,
    progress: impl Fn(u64) + Sync + Send,
) -> Tally {
    let start = &search::keeping_potions(position, &[]);
    let batches = Batches { fights, workers: Workers::new(threads), progress };
    if policy == Policy::Random || start.result().is_some() {
        return batches.play(
            4096,
            || start.clone(),
            |position, number| {
                position.clone_from(start);
                let played = position.play_out(&mut Rng::stream(seed, number));
                Tally::of_fight(played.hp, played.moves.into())
            },
        );
    }
    let player = if policy == Policy::Solver {
        let (exact, never) = (Exact::new(start, Objective::Hp), AtomicBool::new(false));
        // One thread and no clock, so that whether the proof succeeds is the same everywhere.
        let budget = |memory| Budget { deadline: Deadline::after(Duration::MAX, &never), memory };
        let proved = exact.prove(start, 1, budget(PROOF_BYTES));
        if let Some(best) =
            proved.then(|| exact.best_play(start, budget(4 * PROOF_BYTES))).flatten()
        {
            return batches.play(
                16,
                || (),
                |(), number| play_best(&best, start, Rng::stream(seed, number)),
            );
        }
        Player::train(std::slice::from_ref(start), TRAINING_FIGHTS, Objective::Hp, seed)
    } else {
        Player::greedy()
    };
    let frame = Frame::new(start);
    batches.play(
        16,
        || Fighter::new(&frame, &player.judge),
        |fighter, number| {
            let finished = fighter.finish(start, &[], Luck::numbered(seed, number), None);
            Tally::of_fight(finished.hp.into(), finished.moves.into())
        },
    )
}

fn play_best(best: &BestPlay<'_>, start: &Position, mut luck: Rng) -> Tally {
    let (mut position, mut moves) = (start.clone(), 0);
    for _ in 0..MOST_LINES {
        if position.result().is_some() {
            break;
        }
        for chosen in best.line(&position) {
            position.apply(chosen, &mut luck, &mut Silent);
            moves += 1;
        }
    }
    Tally::of_fight(position.result().map_or(0, |_| position.player().hp()), moves)
}

struct Batches<P> {
    fights: u64,
    workers: Workers,
    progress: P,
}

impl<P: Fn(u64) + Sync + Send> Batches<P> {
    fn play<Tools>(
        &self,
        size: u64,
        tools: impl Fn() -> Tools + Sync + Send,
        fight: impl Fn(&mut Tools, u64) -> Tally + Sync + Send,
    ) -> Tally {
        /// Bounds the list of results, however many fights there are.
        const MOST_BATCHES: u64 = 1 << 16;
        let size = size.max(self.fights / MOST_BATCHES);
        let batch = |tools: &mut Tools, batch: u64| {
            let numbers = batch * size..(batch + 1).saturating_mul(size).min(self.fights);
            let tally: Tally = numbers.map(|number| fight(tools, number)).sum();
            (self.progress)(tally.fights);
            tally
        };
        self.workers.map(0..self.fights.div_ceil(size), tools, batch).into_iter().sum()
    }
}
