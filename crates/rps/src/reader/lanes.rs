//! Several leans at a time, for the loops in which the reader spends its time.
//!
//! Lanes are only ever added up one by one, so no result depends on the processor.

use std::array::from_fn;
use std::ops::{Add, Mul};

use wide::f32x8;

use super::lean::Lean;

pub(super) const LANES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lanes {
    pub(super) re: f32x8,
    pub(super) im: f32x8,
}

impl Lanes {
    /// Groups `leans`, filling the last group up with zeros.
    pub(super) fn pack(leans: &[Lean]) -> impl Iterator<Item = Self> {
        let (full, rest) = leans.as_chunks::<LANES>();
        let last =
            (!rest.is_empty()).then(|| from_fn(|i| rest.get(i).copied().unwrap_or_default()));
        full.iter().copied().chain(last).map(|group| Self {
            re: f32x8::from_array(from_fn(|lane| group[lane].re)),
            im: f32x8::from_array(from_fn(|lane| group[lane].im)),
        })
    }

    pub(super) fn unpack(self) -> impl Iterator<Item = Lean> {
        self.re.to_array().into_iter().zip(self.im.to_array()).map(|(re, im)| Lean::new(re, im))
    }

    #[inline]
    pub(super) fn splat(lean: Lean) -> Self {
        Self { re: f32x8::splat(lean.re), im: f32x8::splat(lean.im) }
    }

    /// As [`Lean::weigh`].
    #[inline]
    pub(super) fn weigh([rock, paper, scissors]: [f32x8; 3]) -> Self {
        Self { re: rock - (paper + scissors) * 0.5, im: (paper - scissors) * Lean::CORNERS[1].im }
    }

    #[inline]
    pub(super) fn dot(self, lean: Lean) -> f32x8 {
        self.re * lean.re + self.im * lean.im
    }
}

impl Add for Lanes {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Mul for Lanes {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self {
            re: self.re * other.re - self.im * other.im,
            im: self.re * other.im + self.im * other.re,
        }
    }
}
