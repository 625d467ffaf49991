//! When to stop predicting, and retreat to random play, which nobody can beat.

use super::{ME, THEM};
use crate::Hand;

/// What is left of the reader's form after each hand.
const FORM_MEMORY: f32 = 0.98;
/// Form this bad is two standard deviations below luck.
const BAD_FORM: f32 = -8.0;
/// The reader may fall behind by this much, plus twice the root of the number of hands.
const ALLOWANCE: f64 = 10.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Caution {
    /// Recent wins less losses of the throws that it thought best, whether it made them or not.
    form: f32,
    /// Wins less losses of the throws that it made.
    lead: f64,
    hands: f64,
}

impl Caution {
    pub(super) fn learn(&mut self, played: Hand, intended: Hand) {
        self.form = self.form * FORM_MEMORY + result(intended);
        self.lead += f64::from(result(played));
        self.hands += 1.0;
    }

    /// Form reacts quickly. The lead bounds the loss to an opponent who lets the form recover
    /// during each retreat.
    pub(super) fn is_being_read(&self) -> bool {
        self.form < BAD_FORM || -self.lead > ALLOWANCE + 2.0 * self.hands.sqrt()
    }
}

fn result(hand: Hand) -> f32 {
    match hand.winner() {
        Some(ME) => 1.0,
        Some(THEM) => -1.0,
        None => 0.0,
    }
}
