//! Judging a played fight: what its decisions cost, and what its luck did.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use spire::{Move, Position, Potion};

use crate::{Analysis, Analyst, MoveValue, Objective, Options, rules};

/// The HP that an inaccuracy, a mistake and a blunder lose at least.
const HP_GRADES: [f64; 3] = [0.5, 2.0, 5.0];
/// The same for the chance to win.
const SURVIVAL_GRADES: [f64; 3] = [0.01, 0.05, 0.15];

/// A fight, move by move.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Review {
    /// One for each move, unless the review was stopped.
    pub steps: Vec<Judged>,
    /// What the moves gave up against the best ones, together.
    pub lost_to_decisions: f64,
    /// What chance took; below 0 if it was kind. With `lost_to_decisions` it makes up the way
    /// from the first value to the last.
    pub lost_to_luck: f64,
    /// Whether every step is exact.
    pub exact: bool,
}

/// One move of a fight.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Judged {
    /// The value of the position.
    pub before: f64,
    /// The value of the move that was made.
    pub decided: f64,
    /// The value of the position that came of it.
    pub after: f64,
    /// The best move, if the one that was made is an inaccuracy or worse.
    pub better: Option<Move>,
    /// How bad the move was.
    pub verdict: Verdict,
    /// Whether these values are proved.
    pub exact: bool,
}

/// How much a move gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Nothing to speak of.
    Good,
    /// Half an HP, or 1 point of the chance to win.
    Inaccuracy,
    /// 2 HP, or 5 points.
    Mistake,
    /// 5 HP, or 15 points.
    Blunder,
}

impl Verdict {
    fn of(loss: f64, objective: Objective) -> Self {
        let grades = if objective == Objective::Hp { HP_GRADES } else { SURVIVAL_GRADES };
        let passed = grades.iter().filter(|&&grade| loss >= grade).count();
        [Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder][passed]
    }
}

impl Analyst {
    /// Reviews the moves `played`, each with the position before it, which led to `end`.
    ///
    /// `options.time` is for each position. `progress` hears how many moves are done.
    pub fn review(
        &mut self,
        played: &[(Position, Move)],
        end: &Position,
        options: &Options,
        stop: &AtomicBool,
        mut progress: impl FnMut(usize),
    ) -> Review {
        // Best play may drink the potions that the player drank later on, and no others.
        let mut drunk: Vec<_> = played.iter().filter_map(|&(_, chosen)| potion(chosen)).collect();
        let options = Options { drink_potions: true, ..*options };
        let mut analyse = |position: &Position, drunk: &[_]| {
            self.analyse(&spire::search::keeping_potions(position, drunk), &options, stop, |_| {})
        };
        let mut current = analyse(played.first().map_or(end, |(start, _)| start), &drunk);
        let mut steps: Vec<Judged> = Vec::new();
        for (index, (position, chosen)) in played.iter().enumerate() {
            drunk.drain(..usize::from(potion(*chosen).is_some()));
            let reached = played.get(index + 1).map_or(end, |(next, _)| next);
            let next = analyse(reached, &drunk);
            if stop.load(Ordering::Relaxed) {
                break;
            }
            let before = steps.last().map_or(current.value, |step| step.after);
            steps.push(judge(
                before,
                &current,
                *chosen,
                &next,
                rules::certain_result(position, *chosen).is_some(),
            ));
            current = next;
            progress(steps.len());
        }
        Review {
            lost_to_decisions: steps.iter().map(|step| step.before - step.decided).sum(),
            lost_to_luck: steps.iter().map(|step| step.decided - step.after).sum(),
            exact: steps.iter().all(|step| step.exact),
            steps,
        }
    }
}

fn potion(chosen: Move) -> Option<Potion> {
    if let Move::Drink { potion, .. } = chosen { Some(potion) } else { None }
}

fn judge(before: f64, position: &Analysis, chosen: Move, next: &Analysis, certain: bool) -> Judged {
    let made = position.moves.iter().find(|entry| entry.chosen == chosen);
    // A move that is not listed, such as one that a recording skipped, is taken at its result.
    let loss = made.map_or((before - next.value).max(0.0), |entry: &MoveValue| entry.loss);
    let decided = before - loss;
    let verdict = Verdict::of(loss, position.objective);
    Judged {
        before,
        decided,
        // Two estimates of one value differ, and that difference is not luck.
        after: if certain && !next.exact && made.is_some() { decided } else { next.value },
        better: position.moves.first().map(|best| best.chosen).filter(|_| verdict > Verdict::Good),
        verdict,
        exact: position.exact && next.exact,
    }
}
