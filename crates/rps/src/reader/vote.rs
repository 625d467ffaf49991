//! Choosing among predictors by their recent success.

use std::ops::Add;

use wide::f32x8;

use super::lanes::{LANES, Lanes};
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
    inputs: usize,
    /// By group of inputs and turn. It adds up to 1, and lanes without an input have none.
    trust: Vec<[f32x8; 3]>,
}

impl Vote {
    pub(super) fn new(inputs: usize, temper: Temper) -> Self {
        let trust = vec![[f32x8::ZERO; 3]; inputs.div_ceil(LANES)];
        let mut vote = Self { temper, inputs, trust };
        vote.share_out(0.0, 1.0);
        vote
    }

    /// Gives `share` of all trust to one input as it stands.
    pub(super) fn favouring(mut self, input: usize, share: f32) -> Self {
        self.share_out(1.0 - share, 0.0);
        self.trust[input / LANES][0].as_mut_array()[input % LANES] += share;
        self
    }

    pub(super) fn forecast(&self, inputs: &[Lanes]) -> Lean {
        let terms =
            self.trust.iter().zip(inputs).map(|(&trust, &input)| input * Lanes::weigh(trust));
        terms.fold(Lanes::default(), Lanes::add).unpack().sum()
    }

    pub(super) fn learn(&mut self, inputs: &[Lanes], thrown: Throw) {
        let Temper { boldness, forgiveness } = self.temper;
        let aims = Lean::CORNERS.map(|turn| Lean::from(thrown) * turn.conjugate() * boldness);
        let mut totals = f32x8::ZERO;
        for (turns, input) in self.trust.iter_mut().zip(inputs) {
            for (trust, aim) in turns.iter_mut().zip(aims) {
                *trust *= input.dot(aim) + 1.0;
                totals += *trust;
            }
        }
        self.share_out((1.0 - forgiveness) / totals.to_array().iter().sum::<f32>(), forgiveness);
    }

    /// Scales all trust, and then spreads `fresh` trust evenly.
    fn share_out(&mut self, scale: f32, fresh: f32) {
        let each = fresh / (3 * self.inputs) as f32;
        self.trust.as_flattened_mut().iter_mut().for_each(|trust| *trust = *trust * scale + each);
        if let Some(last) = self.trust.get_mut(self.inputs / LANES) {
            last.iter_mut().for_each(|trust| trust.as_mut_array()[self.inputs % LANES..].fill(0.0));
        }
    }
}
