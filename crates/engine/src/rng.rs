//! Seeded random numbers.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng as _;

use crate::Chance;

/// A sampler that gives the same choices for a seed on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// Starts the sequence that belongs to `seed`.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// Starts one of many independent sequences of a seed. Giving each job its own keeps a
    /// result the same however the jobs are spread over threads.
    #[inline]
    pub fn stream(seed: u64, stream: u64) -> Self {
        let high = scatter(seed);
        let low = scatter(high ^ scatter(!stream));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Chance for Rng {
    #[inline]
    fn below(&mut self, count: u32) -> u32 {
        // Scaling 64 bits leaves a bias below 2^-32, and needs neither a division nor a retry.
        ((u128::from(self.bits()) * u128::from(count)) >> 64) as u32
    }

    #[inline]
    fn weighted(&mut self, weights: &[u32]) -> usize {
        let roll = self.below(weights.iter().sum());
        let mut reached = 0;
        let passed = weights.iter().filter(|&&weight| {
            reached += weight;
            reached <= roll
        });
        passed.count()
    }
}

/// SplitMix64's finaliser, so that neighbouring seeds give unrelated sequences.
#[inline]
fn scatter(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
