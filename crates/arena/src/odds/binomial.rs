//! How many of so many rolled attacks are of each kind. Rows are made when first asked for.

use std::sync::{LazyLock, OnceLock};

use super::falling::Falling;
use crate::{Attack, Stat};

/// A row leaves out the counts that are this much less likely than its likeliest.
const TAIL: f64 = 1e-18;

/// The chance of each count, from the lowest that matters.
pub(super) struct Counts {
    pub(super) lowest: usize,
    pub(super) chances: Vec<f64>,
}

type Rows<T> = LazyLock<Vec<OnceLock<T>>>;

/// Every attack does damage, so no fighter needs more turns than the most health.
fn rows<T>() -> Vec<OnceLock<T>> {
    (0..=Stat::MAX.get()).map(|_| OnceLock::new()).collect()
}

/// How many of `attacks` attacks are Specials.
#[inline]
pub(super) fn specials(attacks: usize) -> &'static Counts {
    static ROWS: Rows<Counts> = LazyLock::new(rows);
    ROWS[attacks].get_or_init(|| counts(attacks, Attack::Special.chance()))
}

/// For each count, the chance that at least that many of `attacks` attacks, none of them a
/// Special, are Attack 2.
#[inline]
pub(super) fn at_least_twos(attacks: usize) -> &'static Falling {
    static ROWS: Rows<Falling> = LazyLock::new(rows);
    ROWS[attacks].get_or_init(|| {
        let chance = Attack::Two.chance() / (1.0 - Attack::Special.chance());
        let Counts { lowest, mut chances } = counts(attacks, chance);
        for index in (1..chances.len()).rev() {
            chances[index - 1] += chances[index];
        }
        chances[0] = 1.0;
        Falling { start: lowest, values: chances }
    })
}

/// Works outwards from the likeliest count by ratios, so that nothing overflows or underflows.
fn counts(trials: usize, chance: f64) -> Counts {
    let likeliest = ((trials + 1) as f64 * chance) as usize;
    let ratio_to_next =
        |count: usize| (trials - count) as f64 / (count + 1) as f64 * chance / (1.0 - chance);
    let step = |weight: &mut f64, ratio: f64| {
        *weight *= ratio;
        (*weight > TAIL).then_some(*weight)
    };
    let below = (0..likeliest).rev().map(|count| 1.0 / ratio_to_next(count));
    let mut chances: Vec<f64> = below.scan(1.0, step).collect();
    let lowest = likeliest - chances.len();
    chances.reverse();
    chances.push(1.0);
    chances.extend((likeliest..trials).map(ratio_to_next).scan(1.0, step));
    let total: f64 = chances.iter().sum();
    Counts { lowest, chances: chances.iter().map(|weight| weight / total).collect() }
}
