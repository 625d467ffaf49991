//! The simple predictors. None need be right: the layers above learn which to trust.

use engine::Seat;

use super::echo::Echo;
use super::lanes::Lanes;
use super::lean::Lean;
use super::recent::Recent;
use super::tally::{Context, Counts, Tally};
use super::{ME, THEM};
use crate::Hand;

/// A memory that never fades.
const FOREVER: f32 = 1.0;

/// Depths of context, as their throws and mine.
const SHORT: [[usize; 2]; 8] = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2], [2, 2], [3, 0], [0, 3]];
const UNEVEN: [[usize; 2]; 2] = [[2, 1], [1, 2]];
const LONG: [[usize; 2]; 5] = [[4, 0], [0, 4], [3, 3], [5, 0], [0, 5]];

/// Steps from the last throw of one side: staying, shifting and copying, whatever was thrown.
const RELATIVE: [Context; 8] = [
    Context::last([0, 0]).relative_to([1, 0]),
    Context::last([1, 1]).relative_to([1, 0]),
    Context::last([2, 2]).relative_to([1, 0]),
    Context::last([2, 0]).relative_to([1, 0]),
    Context::last([0, 0]).relative_to([0, 1]),
    Context::last([1, 1]).relative_to([0, 1]),
    Context::last([2, 2]).relative_to([0, 1]),
    Context::last([0, 2]).relative_to([0, 1]),
];

/// A way to turn counts into a clue.
type Reading = fn(Counts) -> Lean;

/// A tally, and the clues that it gives to each list of [`Clues`].
#[derive(Clone, Debug)]
struct Source {
    tally: Tally,
    main: Vec<Reading>,
    extra: Vec<Reading>,
}

/// Every predictor's guess at the next hand.
#[derive(Clone, Debug)]
pub(super) struct Clues {
    recent: Recent,
    sources: Vec<Source>,
    echoes: [Echo; 3],
    /// The main clues, then the extra ones.
    leans: Vec<Lean>,
    main_count: usize,
    packed: Vec<Lanes>,
}

impl Clues {
    pub(super) fn new() -> Self {
        let mut clues = Self {
            recent: Recent::default(),
            sources: sources(),
            echoes: [[true, false], [false, true], [true, true]].map(Echo::new),
            leans: Vec::new(),
            main_count: 0,
            packed: Vec::new(),
        };
        clues.read();
        clues
    }

    pub(super) fn count(&self) -> usize {
        self.leans.len()
    }

    pub(super) fn all(&self) -> &[Lanes] {
        &self.packed
    }

    /// The part that is worth a place in a regression, whose cost is the square of its inputs.
    pub(super) fn main(&self) -> &[Lean] {
        &self.leans[..self.main_count]
    }

    pub(super) fn recent(&self) -> &Recent {
        &self.recent
    }

    pub(super) fn learn(&mut self, hand: Hand) {
        self.recent.push(hand);
        self.sources.iter_mut().for_each(|source| source.tally.learn(hand, &self.recent));
        self.echoes.iter_mut().for_each(|echo| echo.learn(hand));
        self.read();
    }

    fn read(&mut self) {
        let Self { recent, sources, echoes, leans, main_count, packed } = self;
        leans.clear();
        // Turned by its weight, a constant stands for any favourite throw.
        leans.push(Lean::CORNERS[0]);
        for seat in Seat::BOTH {
            leans.extend((0..4).map(|age| recent.lean(seat, age)));
            leans.push(recent.lean(seat, 0).conjugate());
        }
        for sequel in echoes.iter().map(Echo::sequel) {
            leans.extend(sequel.map_or([Lean::NONE; 2], |hand| hand.0.map(Lean::from)));
        }
        for Source { tally, main, .. } in &*sources {
            leans.extend(main.iter().map(|reading| reading(tally.counts())));
        }
        *main_count = leans.len();
        for Source { tally, extra, .. } in &*sources {
            leans.extend(extra.iter().map(|reading| reading(tally.counts())));
        }
        packed.clear();
        packed.extend(Lanes::pack(leans));
    }
}

/// Tallies of their throws find their habits. Tallies of mine find what they may be reacting to.
fn sources() -> Vec<Source> {
    let anywhere = Context::last([0, 0]);
    let mut sources = Vec::new();
    for seat in Seat::BOTH {
        let mut add = |context, memories: &[f32]| {
            sources.extend(memories.iter().map(|&memory| Source::full(context, seat, memory)));
        };
        add(anywhere, &[0.5, 0.8, 0.95, FOREVER]);
        SHORT.iter().chain(&UNEVEN).for_each(|&depths| add(Context::last(depths), &[0.8, FOREVER]));
        LONG.iter().for_each(|&depths| add(Context::last(depths), &[FOREVER]));
        for context in RELATIVE {
            add(context, if seat == THEM { &[0.9, FOREVER] } else { &[FOREVER] });
        }
        sources.extend(SHORT.map(|depths| Source {
            tally: Tally::new(Context::last(depths), seat, 0.3),
            main: Vec::new(),
            extra: vec![Counts::average],
        }));
    }
    // The sum and the difference of the last two throws, and rhythms.
    for context in [[1, 1], [1, 2]].map(|origin| anywhere.relative_to(origin)) {
        sources.extend([0.9, FOREVER].map(|memory| Source::plain(context, THEM, memory)));
    }
    for rhythm in (2..=6).map(|period| anywhere.every(period)) {
        sources
            .extend([rhythm, rhythm.relative_to([1, 0])].map(|c| Source::plain(c, THEM, FOREVER)));
    }
    sources
}

impl Source {
    fn plain(context: Context, watched: Seat, memory: f32) -> Self {
        let tally = Tally::new(context, watched, memory);
        Self { tally, main: vec![Counts::average], extra: Vec::new() }
    }

    /// Adds what a player who keeps such a tally might make of it.
    fn full(context: Context, watched: Seat, memory: f32) -> Self {
        let mut source = Self::plain(context, watched, memory);
        let [theirs, mine] = context.depths;
        let obvious = memory == FOREVER && context == Context::last(context.depths);
        if watched == ME && obvious && theirs + mine <= 2 {
            source.main.push(Counts::commonest);
        } else {
            source.extra.push(Counts::commonest);
        }
        if watched == ME {
            source.extra.push(Counts::best_reply);
        } else if obvious && mine == 0 {
            // Somebody who tries to look random evens out their own counts.
            source.main.push(Counts::rarest);
        }
        source
    }
}
