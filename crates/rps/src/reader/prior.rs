//! How people play, learnt beforehand from recorded games.

use std::fmt;

use engine::{Rng, Seat};

use super::lean::Lean;
use super::recent::Recent;
use super::regression::{self, Beliefs, Regression};
use super::{ME, Reader, THEM};
use crate::Hand;

/// Weights that are small, and the same for everybody.
const STEADY: Beliefs = Beliefs { start: 0.0, doubt: 0.004, drift: 0.0, relative_drift: 0.0 };

/// Groups of recent throws, each as a seat and an age, that people's patterns are made of.
const PATTERNS: [[(Seat, usize); 4]; 2] =
    [[(THEM, 0), (THEM, 1), (THEM, 2), (THEM, 3)], [(THEM, 0), (THEM, 1), (ME, 0), (ME, 1)]];

/// What the reader expects of a person before it has seen them: the weights of a logistic model.
///
/// Its [`Display`](fmt::Display) form is the contents of `prior.txt`.
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(hidden)]
pub struct Prior {
    weights: Vec<Lean>,
}

impl Prior {
    pub(crate) fn built_in() -> Self {
        let number = |text: &str| text.parse().expect("prior.txt holds numbers");
        let pairs = include_str!("prior.txt").lines().filter_map(|line| line.split_once(' '));
        Self { weights: pairs.map(|(re, im)| Lean::new(number(re), number(im))).collect() }
    }

    /// Fits the model to games that have a person in the first seat.
    ///
    /// Each game counts twice: as it was played, which shows how people react, and with the
    /// reader's own throws in the second seat, which keeps the model from relying on the ways of
    /// the bot that they really faced.
    pub fn fit(games: &[&[Hand]]) -> Self {
        let blank = Reader::new(Self::default());
        let mut model = Regression::new(blank.evidence.len(), STEADY);
        let mut rng = Rng::new(0);
        for replayed in [false, true] {
            let start = Reader::new(Self { weights: model.weights().into() });
            for game in games {
                let mut reader = start.clone();
                for &Hand([theirs, recorded]) in *game {
                    model.learn(&reader.evidence, theirs);
                    let mine = if replayed { reader.choose(&mut rng) } else { recorded };
                    reader.learn(Hand([theirs, mine]));
                }
            }
        }
        Self { weights: model.weights().into() }
    }

    pub(super) fn forecast(&self, evidence: &[Lean]) -> Lean {
        regression::forecast(&self.weights, evidence)
    }
}

impl fmt::Display for Prior {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.weights.iter().try_for_each(|Lean { re, im }| writeln!(f, "{re:.5} {im:.5}"))
    }
}

/// Inputs whose weighted sums are all the rules that lead from a group of recent throws to the
/// next and treat rock, paper and scissors alike: the products of the throws' powers, where the
/// powers add up to 1 modulo 3.
pub(super) fn patterns(recent: &Recent) -> impl Iterator<Item = Lean> {
    PATTERNS.into_iter().flat_map(|group| {
        let [a, b, c, d] = group.map(|(seat, age)| {
            let throw = recent.lean(seat, age);
            [Lean::CORNERS[0], throw, throw.conjugate()]
        });
        (0..27).map(move |n| {
            let (i, j, k) = (n % 3, n / 3 % 3, n / 9);
            a[i] * b[j] * c[k] * d[(7 - i - j - k) % 3]
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{Prior, Reader};

    #[test]
    fn the_built_in_weights_were_fitted_to_todays_clues() {
        assert_eq!(Prior::built_in().weights.len(), Reader::new(Prior::default()).evidence.len());
    }
}
