//! Adding predictors up, each with a learnt weight.

use std::ops::Add;

use super::lanes::{LANES, Lanes};
use super::lean::Lean;
use crate::Throw;

/// Scales how much a hand is taken to tell. Above 1, the weights settle sooner.
const INFORMATION: f32 = 1.3;

/// What a [`Regression`] assumes of its weights.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beliefs {
    /// Each weight's first value.
    pub(super) start: f32,
    /// The variance of that guess.
    pub(super) doubt: f32,
    /// The variance that each hand adds, because the opponent may change.
    pub(super) drift: f32,
    /// Further drift, as a share of the weight's square: the few clues that matter stay nimble
    /// while the many that do not come to rest.
    pub(super) relative_drift: f32,
}

/// Online logistic regression by an extended Kalman filter. It keeps the weights' covariance,
/// so it learns from far fewer hands than gradient descent when its inputs overlap.
#[derive(Clone, Debug)]
pub(super) struct Regression {
    beliefs: Beliefs,
    weights: Vec<Lean>,
    /// The covariance in bands of [`LANES`] rows, each with an entry for every column.
    covariance: Vec<Vec<Lanes>>,
}

impl Regression {
    pub(super) fn new(inputs: usize, beliefs: Beliefs) -> Self {
        let mut regression = Self {
            beliefs,
            weights: vec![Lean::new(beliefs.start, 0.0); inputs],
            covariance: vec![vec![Lanes::default(); inputs]; inputs.div_ceil(LANES)],
        };
        regression.add_variance(|_| beliefs.doubt);
        regression
    }

    pub(super) fn weights(&self) -> &[Lean] {
        &self.weights
    }

    pub(super) fn forecast(&self, inputs: &[Lean]) -> Lean {
        forecast(&self.weights, inputs)
    }

    pub(super) fn learn(&mut self, inputs: &[Lean], thrown: Throw) {
        let forecast = self.forecast(inputs);
        let bands: Vec<Lanes> = self.covariance.iter().map(|band| times(band, inputs)).collect();
        let gains: Vec<Lean> = bands.iter().flat_map(|band| band.unpack()).collect();
        let spread: f32 = gains.iter().zip(inputs).map(|(&gain, &input)| (gain * input).re).sum();
        // The softmax's curvature, taken as the same in every direction and never quite 0.
        let curvature = INFORMATION * 0.5 * (1.02 - forecast.dot(forecast));
        let step = 1.0 / (1.0 + curvature * spread.max(0.0));

        let correction = (Lean::from(thrown) - forecast) * step;
        for (weight, &gain) in self.weights.iter_mut().zip(&gains) {
            *weight = *weight + gain * correction;
        }
        let factors: Vec<_> =
            gains.iter().map(|gain| Lanes::splat(gain.conjugate() * (-curvature * step))).collect();
        for (band, rows) in self.covariance.iter_mut().zip(bands) {
            for (entry, &factor) in band.iter_mut().zip(&factors) {
                *entry = *entry + rows * factor;
            }
        }
        let Beliefs { drift, relative_drift, .. } = self.beliefs;
        self.add_variance(|weight| drift + relative_drift * weight.dot(weight));
    }

    fn add_variance(&mut self, variance: impl Fn(Lean) -> f32) {
        for (index, &weight) in self.weights.iter().enumerate() {
            self.covariance[index / LANES][index].re.as_mut_array()[index % LANES] +=
                variance(weight);
        }
    }
}

/// The mix of throws whose log-odds are the weighted sum of `inputs`.
pub(super) fn forecast(weights: &[Lean], inputs: &[Lean]) -> Lean {
    weights.iter().zip(inputs).map(|(&weight, &input)| weight * input).sum::<Lean>().softmax()
}

/// A band of a matrix times the conjugate of a vector.
fn times(band: &[Lanes], vector: &[Lean]) -> Lanes {
    let terms = band.iter().zip(vector).map(|(&column, x)| column * Lanes::splat(x.conjugate()));
    terms.fold(Lanes::default(), Lanes::add)
}
