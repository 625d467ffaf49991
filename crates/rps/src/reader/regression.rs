//! Adding predictors up, each with a learnt weight.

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
    /// The covariance, a column for each weight.
    covariance: Vec<Column>,
    gain: Column,
}

/// Complex numbers with their parts apart, in which form the compiler vectorises the loops.
#[derive(Clone, Debug)]
struct Column {
    re: Vec<f32>,
    im: Vec<f32>,
}

impl Regression {
    pub(super) fn new(inputs: usize, beliefs: Beliefs) -> Self {
        let zeros = Column { re: vec![0.0; inputs], im: vec![0.0; inputs] };
        let mut covariance = vec![zeros.clone(); inputs];
        for (index, column) in covariance.iter_mut().enumerate() {
            column.re[index] = beliefs.doubt;
        }
        let weights = vec![Lean::new(beliefs.start, 0.0); inputs];
        Self { beliefs, weights, covariance, gain: zeros }
    }

    pub(super) fn weights(&self) -> &[Lean] {
        &self.weights
    }

    pub(super) fn forecast(&self, inputs: &[Lean]) -> Lean {
        forecast(&self.weights, inputs)
    }

    pub(super) fn learn(&mut self, inputs: &[Lean], thrown: Throw) {
        let forecast = self.forecast(inputs);
        let Self { beliefs, weights, covariance, gain } = self;
        gain.re.fill(0.0);
        gain.im.fill(0.0);
        for (column, input) in covariance.iter().zip(inputs) {
            gain.add_multiple(column, input.conjugate());
        }
        let spread: f32 =
            inputs.iter().enumerate().map(|(i, &input)| (gain.at(i) * input).re).sum();
        // The softmax's curvature, taken as the same in every direction and never quite 0.
        let curvature = INFORMATION * 0.5 * (1.02 - forecast.dot(forecast));
        let step = 1.0 / (1.0 + curvature * spread.max(0.0));
        let correction = (Lean::from(thrown) - forecast) * step;
        for (index, (weight, column)) in weights.iter_mut().zip(covariance).enumerate() {
            *weight = *weight + gain.at(index) * correction;
            column.add_multiple(gain, gain.at(index).conjugate() * (-curvature * step));
            column.re[index] += beliefs.drift + beliefs.relative_drift * weight.dot(*weight);
        }
    }
}

/// The mix of throws whose log-odds are the weighted sum of `inputs`.
pub(super) fn forecast(weights: &[Lean], inputs: &[Lean]) -> Lean {
    weights.iter().zip(inputs).map(|(&weight, &input)| weight * input).sum::<Lean>().softmax()
}

impl Column {
    fn at(&self, index: usize) -> Lean {
        Lean::new(self.re[index], self.im[index])
    }

    fn add_multiple(&mut self, other: &Column, factor: Lean) {
        let sums = self.re.iter_mut().zip(&mut self.im);
        for ((sum_re, sum_im), (re, im)) in sums.zip(other.re.iter().zip(&other.im)) {
            *sum_re += re * factor.re - im * factor.im;
            *sum_im += re * factor.im + im * factor.re;
        }
    }
}
