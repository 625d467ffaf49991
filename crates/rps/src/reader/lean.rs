//! A belief about the next throw, as a point in the plane.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use crate::Throw;

/// A complex number. The throws are the corners of a triangle round 0, and a mix of throws is
/// its centre of mass: 0 knows nothing, and a corner is certain.
///
/// Multiplying by a corner turns every throw into its counter or its victim. So one complex
/// weight says both how far to trust a clue and how many steps to second-guess it by.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Lean {
    pub(super) re: f32,
    pub(super) im: f32,
}

const SIN_60: f32 = 0.866_025_4;

impl Lean {
    pub(super) const NONE: Lean = Lean::new(0.0, 0.0);
    /// Rock, paper and scissors; as factors, a turn by 0, 1 and 2 steps.
    pub(super) const CORNERS: [Lean; 3] =
        [Lean::new(1.0, 0.0), Lean::new(-0.5, SIN_60), Lean::new(-0.5, -SIN_60)];

    pub(super) const fn new(re: f32, im: f32) -> Self {
        Self { re, im }
    }

    /// The sum of the corners, each with its weight.
    pub(super) fn weigh([rock, paper, scissors]: [f32; 3]) -> Self {
        Self::new(rock - 0.5 * (paper + scissors), SIN_60 * (paper - scissors))
    }

    /// The corner with the highest score, or the middle of those that share it.
    pub(super) fn highest(scores: [f32; 3]) -> Self {
        let best = scores[0].max(scores[1]).max(scores[2]);
        Self::mix(scores.map(|score| f32::from(score >= best - 1e-5)))
    }

    /// Takes this as log-odds, and gives the mix of throws that has them.
    pub(super) fn softmax(self) -> Self {
        let logits = Self::CORNERS.map(|corner| corner.dot(self));
        let best = logits[0].max(logits[1]).max(logits[2]);
        Self::mix(logits.map(|logit| decline(best - logit)))
    }

    fn mix(weights: [f32; 3]) -> Self {
        Self::weigh(weights) * (1.0 / (weights[0] + weights[1] + weights[2]))
    }

    /// The throw with the best expected result against this mix.
    pub(super) fn best_reply(self) -> Throw {
        let edge = |throw: Throw| {
            Self::from(throw.counter().counter()).dot(self) - Self::from(throw.counter()).dot(self)
        };
        let better = |best, next| if edge(next) > edge(best) { next } else { best };
        Throw::ALL.into_iter().fold(Throw::Rock, better)
    }

    pub(super) fn conjugate(self) -> Self {
        Self::new(self.re, -self.im)
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.re * other.re + self.im * other.im
    }
}

/// Nearly `exp(-x)`, by basic arithmetic alone: `f32::exp` differs between platforms, and a seed
/// must give the same throws on all of them.
fn decline(x: f32) -> f32 {
    (0..8).fold(1.0 - x.min(20.0) / 256.0, |power, _| power * power)
}

impl From<Throw> for Lean {
    fn from(throw: Throw) -> Self {
        Self::CORNERS[throw as usize]
    }
}

impl Add for Lean {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }
}

impl Sub for Lean {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.re - other.re, self.im - other.im)
    }
}

impl Mul for Lean {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(self.re * other.re - self.im * other.im, self.re * other.im + self.im * other.re)
    }
}

impl Mul<f32> for Lean {
    type Output = Self;

    fn mul(self, scale: f32) -> Self {
        Self::new(self.re * scale, self.im * scale)
    }
}

impl Sum for Lean {
    fn sum<I: Iterator<Item = Self>>(leans: I) -> Self {
        leans.fold(Self::NONE, Add::add)
    }
}
