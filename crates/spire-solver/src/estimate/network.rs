//! A small neural network over sparse inputs, learnt from scratch for the fight at hand.
//!
//! It uses only arithmetic that IEEE 754 fixes, so a seed gives the same network everywhere.

use engine::{Chance, Rng};

const HIDDEN: usize = 32;
/// Inputs are hashed into this many rows. A fight uses a few hundred.
const ROWS: usize = 4096;
const LEARNING_RATE: f32 = 0.06;
/// Keeps a unit that is switched off from ceasing to learn.
const LEAK: f32 = 0.05;

type Layer = [f32; HIDDEN];

/// One active input.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Input {
    row: u16,
    amount: f32,
}

impl Input {
    #[inline]
    pub(crate) fn new(name: u32, amount: f32) -> Self {
        Self { row: (name.wrapping_mul(0x9E37_79B1) >> (32 - ROWS.ilog2())) as u16, amount }
    }
}

#[derive(Clone)]
struct Row {
    weights: Layer,
    /// The squared gradients so far, by which Adagrad slows down a row that is used often.
    wear: f32,
}

impl Row {
    fn step(&mut self, gradient: &Layer, size: f32, scale: f32) {
        self.wear += size * scale * scale;
        let rate = LEARNING_RATE * scale / self.wear.sqrt();
        for (weight, slope) in self.weights.iter_mut().zip(gradient) {
            *weight -= rate * slope;
        }
    }
}

#[derive(Clone)]
pub(crate) struct Network {
    rows: Vec<Row>,
    output: Row,
}

impl Network {
    /// A network whose answers start near 0.
    pub(crate) fn new(rng: &mut Rng) -> Self {
        let mut row = |spread: f32| Row {
            weights: std::array::from_fn(|_| (rng.below(2001) as f32 / 1000.0 - 1.0) * spread),
            wear: 1e-4,
        };
        Self { output: row(0.1), rows: (0..ROWS).map(|_| row(0.1)).collect() }
    }

    #[inline]
    fn sums(&self, inputs: &[Input]) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for input in inputs {
            for (sum, weight) in sums.iter_mut().zip(&self.rows[usize::from(input.row)].weights) {
                *sum += input.amount * weight;
            }
        }
        sums
    }

    #[inline]
    pub(crate) fn answer(&self, inputs: &[Input]) -> f32 {
        dot(&self.sums(inputs).map(|sum| sum * slope(sum)), &self.output.weights)
    }

    /// Moves the answer for `inputs` towards `target`.
    pub(crate) fn learn(&mut self, inputs: &[Input], target: f32) {
        let sums = self.sums(inputs);
        let hidden = sums.map(|sum| sum * slope(sum));
        let error = dot(&hidden, &self.output.weights) - target;
        let gradient = std::array::from_fn(|unit| self.output.weights[unit] * slope(sums[unit]));
        let size = dot(&gradient, &gradient) / HIDDEN as f32;
        self.output.step(&hidden, dot(&hidden, &hidden) / HIDDEN as f32, error);
        for input in inputs {
            self.rows[usize::from(input.row)].step(&gradient, size, error * input.amount);
        }
    }
}

#[inline]
fn slope(sum: f32) -> f32 {
    if sum > 0.0 { 1.0 } else { LEAK }
}

/// Summed in eight lanes, which the compiler can vectorise without changing the result.
#[inline]
fn dot(left: &Layer, right: &Layer) -> f32 {
    let mut lanes = [0.0; 8];
    for unit in 0..HIDDEN {
        lanes[unit % 8] += left[unit] * right[unit];
    }
    lanes.iter().sum()
}
