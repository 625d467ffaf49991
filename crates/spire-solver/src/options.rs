//! What to solve for, and with how much.

use std::num::NonZero;
use std::time::Duration;

use engine::names::{self, UnknownName};
use serde::Serialize;

/// What best play is best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Objective {
    /// The expected HP after the fight, with death as 0.
    #[default]
    Hp,
    /// The chance to win.
    Survive,
}

impl Objective {
    /// What it is worth to leave the fight with `hp`.
    #[inline]
    pub(crate) fn payoff(self, hp: i32) -> f64 {
        match self {
            Objective::Hp => f64::from(hp.max(0)),
            Objective::Survive => f64::from(hp > 0),
        }
    }
}

impl std::str::FromStr for Objective {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let named = [("hp", Self::Hp), ("survive", Self::Survive)];
        Ok(names::find("objective", name, named, |(name, _)| *name)?.1)
    }
}

/// Which search to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// The exact answer if it comes in time, and otherwise the best estimate.
    #[default]
    Auto,
    /// The exact search alone. If it is cut short, it gives the bounds that it has proved.
    Exact,
    /// The estimator alone.
    Estimate,
}

impl std::str::FromStr for Method {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let named = [("auto", Self::Auto), ("exact", Self::Exact), ("estimate", Self::Estimate)];
        Ok(names::find("method", name, named, |(name, _)| *name)?.1)
    }
}

/// The settings of one analysis. Write `..Options::default()` for those you leave alone.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// What to maximise.
    pub objective: Objective,
    /// Which search to use.
    pub method: Method,
    /// The longest that the analysis may take.
    pub time: Duration,
    /// The most bytes that its tables may take.
    pub memory: usize,
    /// How many threads to use.
    pub threads: usize,
    /// Makes estimates repeatable: they then do a fixed amount of work for each second allowed.
    pub seed: Option<u64>,
    /// Whether best play may drink potions. If not, it keeps them and reports what each would save.
    pub drink_potions: bool,
}

impl Default for Options {
    /// 2 s, 256 MB and every core.
    fn default() -> Self {
        Self {
            objective: Objective::default(),
            method: Method::default(),
            time: Duration::from_secs(2),
            memory: 256 << 20,
            threads: std::thread::available_parallelism().map_or(1, NonZero::get),
            seed: None,
            drink_potions: false,
        }
    }
}
