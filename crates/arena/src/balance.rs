//! Whether a roster is fair: every fighter's exact chance against every other.

use std::sync::{Mutex, PoisonError};

use engine::Seat;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

use crate::odds::Calculator;
use crate::roster::spreadsheet;
use crate::{Battle, Fighter, Mode, Stat};

/// Up to this many fighters, a report has the [`fair_health`] of each without being asked. It costs
/// about twenty times as much as the matrix.
pub const SMALL_ROSTER: usize = 50;

/// Chances that differ by less than this are level.
const LEVEL: f64 = 1e-9;
/// The longest side of a square of the matrix that one thread fills at a time. Its pairs share a
/// [`Calculator`], so the side bounds that one's memory.
const TILE: usize = 48;

/// Follows a long run from any thread, and may stop it. `()` does neither.
pub trait Observer: Sync {
    /// So many more pairs are done.
    fn advance(&self, _pairs: u64) {}

    /// Asked before each pair.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

impl Observer for () {}

/// The [`Observer`] stopped the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the run was stopped")]
pub struct Stopped;

/// The win chances of a roster, before the coin is tossed.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    size: usize,
    chances: Vec<f64>,
}

/// How one fighter does against all the others.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Its place in the roster.
    pub fighter: usize,
    /// Its mean win chance; a half if it is alone.
    pub mean: f64,
    /// It is the favourite against every other.
    pub beats_everyone: bool,
    /// Every other is the favourite against it.
    pub loses_to_everyone: bool,
}

/// How many pairs the [`Matrix`] of so many fighters tells its observer of.
pub fn pairs(fighters: usize) -> u64 {
    (fighters * fighters.saturating_sub(1) / 2) as u64
}

impl Matrix {
    /// Works out every pair, on all cores.
    ///
    /// # Errors
    ///
    /// If `observer` stops it.
    pub fn new(
        fighters: &[Fighter],
        mode: Mode,
        observer: &impl Observer,
    ) -> Result<Self, Stopped> {
        let size = fighters.len();
        let side = (size / 16).clamp(1, TILE);
        let corners = |from| (from..size).step_by(side);
        let tiles: Vec<_> =
            corners(0).flat_map(|top| corners(top).map(move |left| (top, left))).collect();
        let chances = Mutex::new(vec![0.5; size * size]);
        tiles.par_iter().try_for_each(|&(top, left)| {
            let mut calculator = Calculator::default();
            let mut found = Vec::with_capacity(side * side);
            for row in top..size.min(top + side) {
                let columns = left.max(row + 1)..size.min(left + side);
                for column in columns.clone() {
                    let pair = [&fighters[row], &fighters[column]];
                    found.push((row, column, chance(&mut calculator, pair, mode, observer)?));
                }
                observer.advance(columns.len() as u64);
            }
            let mut chances = chances.lock().unwrap_or_else(PoisonError::into_inner);
            for (row, column, chance) in found {
                chances[row * size + column] = chance;
                chances[column * size + row] = 1.0 - chance;
            }
            Ok(())
        })?;
        Ok(Matrix { size, chances: chances.into_inner().unwrap_or_else(PoisonError::into_inner) })
    }

    /// The chance of `fighter` against each fighter, itself included.
    pub fn row(&self, fighter: usize) -> &[f64] {
        &self.chances[fighter * self.size..][..self.size]
    }

    /// Every [`row`](Self::row), in the roster's order.
    pub fn rows(&self) -> impl Iterator<Item = &[f64]> {
        (0..self.size).map(|fighter| self.row(fighter))
    }

    /// The fighters by mean win chance, best first.
    pub fn ranking(&self) -> Vec<Standing> {
        let standing = |fighter: usize| {
            let (before, after) = self.row(fighter).split_at(fighter);
            let others = || before.iter().chain(&after[1..]).copied();
            Standing {
                fighter,
                mean: mean(others()),
                beats_everyone: self.size > 1 && others().all(|chance| chance > 0.5 + LEVEL),
                loses_to_everyone: self.size > 1 && others().all(|chance| chance < 0.5 - LEVEL),
            }
        };
        let mut ranking: Vec<Standing> = (0..self.size).map(standing).collect();
        ranking.sort_by(|a, b| b.mean.total_cmp(&a.mean));
        ranking
    }

    /// Writes the matrix as CSV, with the names of `fighters` down the side and along the top.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_csv(
        &self,
        fighters: &[Fighter],
        mut out: impl std::io::Write,
    ) -> std::io::Result<()> {
        let names = fighters.iter().map(Fighter::name);
        out.write_all(spreadsheet::line(["name"].into_iter().chain(names.clone())).as_bytes())?;
        for (name, row) in names.zip(self.rows()) {
            out.write_all(spreadsheet::line([name]).trim_end().as_bytes())?;
            row.iter().try_for_each(|chance| write!(out, ",{chance}"))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

/// All of `fighters` but the one at `place`.
pub fn others(fighters: &[Fighter], place: usize) -> Vec<&Fighter> {
    fighters[..place].iter().chain(&fighters[place + 1..]).collect()
}

/// The chance of `fighter` against each of `opponents`, before the coin is tossed.
///
/// # Errors
///
/// If `observer` stops it.
pub fn against(
    fighter: &Fighter,
    opponents: &[&Fighter],
    mode: Mode,
    observer: &impl Observer,
) -> Result<Vec<f64>, Stopped> {
    let each = opponents.par_iter().map_init(Calculator::default, |calculator, opponent| {
        chance(calculator, [fighter, opponent], mode, observer)
    });
    each.collect()
}

/// The least health with which `fighter` would win half its fights against `opponents`, or `None`
/// if not even the most would do.
///
/// # Errors
///
/// If `observer` stops it.
pub fn fair_health(
    fighter: &Fighter,
    opponents: &[&Fighter],
    mode: Mode,
    observer: &impl Observer,
) -> Result<Option<Stat>, Stopped> {
    let is_enough = |health| {
        let chances = against(&Fighter { health, ..fighter.clone() }, opponents, mode, observer)?;
        Ok(mean(chances) > 0.5 - LEVEL)
    };
    // Long battles are slow to work out, so the search climbs from where the fighter is.
    let (mut too_little, mut enough) = (0, fighter.health);
    while !is_enough(enough)? {
        if enough == Stat::MAX {
            return Ok(None);
        }
        (too_little, enough) = (enough.get(), Stat::new(enough.get() * 2).unwrap_or(Stat::MAX));
    }
    while let Some(middle) = Stat::new(too_little.midpoint(enough.get()))
        && middle.get() > too_little
    {
        if is_enough(middle)? {
            enough = middle;
        } else {
            too_little = middle.get();
        }
    }
    Ok(Some(enough))
}

/// The mean of some win chances; a half if there are none.
pub fn mean(chances: impl IntoIterator<Item = f64>) -> f64 {
    let (total, count) = chances.into_iter().fold((0.0, 0), |(sum, n), next| (sum + next, n + 1));
    if count == 0 { 0.5 } else { total / f64::from(count) }
}

fn chance(
    calculator: &mut Calculator,
    pair: [&Fighter; 2],
    mode: Mode,
    observer: &impl Observer,
) -> Result<f64, Stopped> {
    if observer.wants_to_stop() {
        return Err(Stopped);
    }
    Ok(calculator.before_toss(&Battle::new(pair, mode, Seat::First)))
}
