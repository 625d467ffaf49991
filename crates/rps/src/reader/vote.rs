//! Choosing among predictors by their recent success.

use super::lean::Lean;
use crate::Throw;

/// How quickly a [`Vote`] changes its mind.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper {
    /// How much one hand counts: from 0 up to 2, at which the update is Bayes' rule.
    pub(super) boldness: f32,
    /// The share of all trust that is spread evenly again after each hand, so that a predictor
    /// that has been wrong for long can come back.
    pub(super) forgiveness: f32,
}

/// A fixed-share mixture of experts. Each input is three experts: as it stands, and
/// second-guessed by one step and by two.
#[derive(Clone, Debug)]
pub(super) struct Vote {
    temper: Temper,
    /// Adds up to 1.
    trust: Vec<[f32; 3]>,
}

impl Vote {
    pub(super) fn new(inputs: usize, temper: Temper) -> Self {
        Self { temper, trust: vec![[1.0 / (3 * inputs) as f32; 3]; inputs] }
    }

    /// Gives `share` of all trust to one input as it stands.
    pub(super) fn favouring(mut self, input: usize, share: f32) -> Self {
        self.trust.as_flattened_mut().iter_mut().for_each(|trust| *trust *= 1.0 - share);
        self.trust[input][0] += share;
        self
    }

    pub(super) fn forecast(&self, inputs: &[Lean]) -> Lean {
        self.trust.iter().zip(inputs).map(|(&trust, &input)| input * Lean::weigh(trust)).sum()
    }

    pub(super) fn learn(&mut self, inputs: &[Lean], thrown: Throw) {
        let Temper { boldness, forgiveness } = self.temper;
        let aims = Lean::CORNERS.map(|turn| Lean::from(thrown) * turn.conjugate() * boldness);
        let mut total = 0.0;
        for (trust, input) in self.trust.iter_mut().zip(inputs) {
            *trust = [0, 1, 2].map(|turn| trust[turn] * (1.0 + input.dot(aims[turn])));
            total += trust[0] + trust[1] + trust[2];
        }
        let experts = self.trust.as_flattened_mut();
        let (kept, even) = ((1.0 - forgiveness) / total, forgiveness / experts.len() as f32);
        experts.iter_mut().for_each(|trust| *trust = *trust * kept + even);
    }
}
