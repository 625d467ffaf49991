//! The bot that reads its opponent. Each layer predicts the next throw from the one before:
//!
//! 1. [`Clues`]: a few hundred simple guesses, from counts and from repeats of the history.
//! 2. Forecasts: [`Vote`]s that follow the best clues over short and long spans, a [`Regression`]
//!    that adds clues up, the [`Prior`] for people, and a vote on how the reader itself looks.
//! 3. A regression that blends those forecasts.
//! 4. A last vote among the forecasts and their blend, which starts out trusting the prior.
//!
//! It throws the best reply to that, unless [`Caution`] says that it is being read itself. All
//! state has a fixed size, and all arithmetic is of the kind that IEEE 754 rounds one way only.

mod caution;
mod clues;
mod echo;
mod lanes;
mod lean;
mod prior;
mod recent;
mod regression;
mod tally;
mod vote;

use engine::{Chance, Seat};

use self::caution::Caution;
use self::clues::Clues;
use self::lanes::Lanes;
use self::lean::Lean;
pub use self::prior::Prior;
use self::regression::{Beliefs, Regression};
use self::vote::{Temper, Vote};
use crate::{Hand, Throw};

const THEM: Seat = Seat::First;
const ME: Seat = Seat::Second;

/// Whose throws each vote predicts, and how. The last sees what an opponent could see in me.
const VOTES: [(Seat, Temper); 5] = [
    (THEM, Temper { boldness: 1.8, forgiveness: 0.0002 }),
    (THEM, Temper { boldness: 0.8, forgiveness: 0.003 }),
    (THEM, Temper { boldness: 1.3, forgiveness: 0.03 }),
    (THEM, Temper { boldness: 1.95, forgiveness: 0.25 }),
    (ME, Temper { boldness: 1.8, forgiveness: 0.1 }),
];
const SUM: Beliefs = Beliefs { start: 0.0, doubt: 0.1, drift: 1e-5, relative_drift: 0.002 };
const BLEND: Beliefs = Beliefs { start: 0.3, doubt: 0.25, drift: 1e-4, relative_drift: 0.0 };
const VERDICT: Temper = Temper { boldness: 1.95, forgiveness: 0.001 };
/// The last vote's first trust in the prior.
const PROBABLY_A_PERSON: f32 = 0.9;

/// The places in [`Reader::forecasts`] that follow those of the votes and the sum.
const PERSON: usize = VOTES.len() + 1;
const BLENDED: usize = PERSON + 1;

/// A random nudge settles close calls. It has this size, plus a part that fades with each hand
/// and keeps a winning opening from being learnt by heart.
const NUDGE: f32 = 0.01;
const OPENING_NUDGE: f32 = 0.3;

#[derive(Clone, Debug)]
pub(crate) struct Reader {
    clues: Clues,
    votes: [Vote; VOTES.len()],
    sum: Regression,
    prior: Prior,
    blend: Regression,
    verdict: Vote,
    /// The prior's inputs for the next hand.
    evidence: Vec<Lean>,
    forecasts: [Lean; BLENDED + 1],
    expected: Lean,
    caution: Caution,
}

impl Reader {
    pub(crate) fn new(prior: Prior) -> Self {
        let clues = Clues::new();
        let mut reader = Self {
            votes: VOTES.map(|(_, temper)| Vote::new(clues.count(), temper)),
            sum: Regression::new(clues.main().len(), SUM),
            prior,
            blend: Regression::new(BLENDED, BLEND),
            verdict: Vote::new(BLENDED + 1, VERDICT).favouring(PERSON, PROBABLY_A_PERSON),
            clues,
            evidence: Vec::new(),
            forecasts: Default::default(),
            expected: Lean::NONE,
            caution: Caution::default(),
        };
        reader.think_ahead();
        reader
    }

    pub(crate) fn choose(&self, chance: &mut impl Chance) -> Throw {
        let random = Throw::random(chance);
        if self.caution.is_being_read() {
            return random;
        }
        let nudge = NUDGE + OPENING_NUDGE / (1 + self.clues.recent().count) as f32;
        (self.expected + Lean::from(random) * nudge).best_reply()
    }

    pub(crate) fn learn(&mut self, hand: Hand) {
        let theirs = hand.throw(THEM);
        self.caution.learn(hand, Hand([theirs, self.expected.best_reply()]));
        for (vote, (watched, _)) in self.votes.iter_mut().zip(VOTES) {
            vote.learn(self.clues.all(), hand.throw(watched));
        }
        self.sum.learn(self.clues.main(), theirs);
        self.blend.learn(&self.forecasts[..BLENDED], theirs);
        self.verdict.learn(&self.finalists(), theirs);
        self.clues.learn(hand);
        self.think_ahead();
    }

    fn think_ahead(&mut self) {
        let Self { clues, forecasts, evidence, .. } = self;
        for (forecast, vote) in forecasts.iter_mut().zip(&self.votes) {
            *forecast = vote.forecast(clues.all());
        }
        forecasts[VOTES.len()] = self.sum.forecast(clues.main());

        evidence.clear();
        evidence.extend(forecasts[..PERSON].iter().chain(clues.main()));
        evidence.extend(prior::patterns(clues.recent()));
        forecasts[PERSON] = self.prior.forecast(evidence);

        forecasts[BLENDED] = self.blend.forecast(&forecasts[..BLENDED]);
        self.expected = self.verdict.forecast(&self.finalists());
    }

    fn finalists(&self) -> Vec<Lanes> {
        Lanes::pack(&self.forecasts).collect()
    }
}
