//! The lines from a position that deserve a trial.

use engine::Rng;
use spire::search::Frame;
use spire::{Move, Position};

use super::judge::Judge;
use super::planner::{Leaf, Planner};
use crate::rules;

/// So many lines are tried for each first move.
const LINES_FOR_A_MOVE: usize = 4;
/// Of each survey, only the best so many leaves are spelt out.
const LEAVES_READ: usize = 24;
/// A turn with random moves in it is imagined so many times.
const IMAGININGS: u64 = 4;

/// Certain moves, and then one that wins, ends the turn or leaves something to chance.
pub(super) struct Candidate {
    /// The position before the last move. Lines that agree on it and on that move are one.
    pub(super) before: Position,
    pub(super) last: Move,
    /// The judge's opinion, which has to do if there is no time for a trial.
    pub(super) worth: f32,
    /// The final HP, if the line is sure to end the fight.
    pub(super) sure_hp: Option<i32>,
}

/// A legal move, and the lines that begin with it, each with the number of its candidate.
pub(super) struct Opening {
    pub(super) chosen: Move,
    pub(super) lines: Vec<(Vec<Move>, usize)>,
}

#[derive(Default)]
pub(super) struct Candidates {
    pub(super) all: Vec<Candidate>,
    pub(super) openings: Vec<Opening>,
    pub(super) work: u64,
}

impl Candidates {
    /// `most` gives the number of positions that the next survey may walk through.
    pub(super) fn find(
        position: &Position,
        knowledge: (&Frame, &Judge),
        most: impl Fn(usize) -> usize,
    ) -> Self {
        let (mut found, mut planner) = (Self::default(), Planner::new(position));
        let moves = rules::legal_moves(position);
        for &chosen in &moves {
            let lines = match rules::certain_decision(position, chosen) {
                Some(next) => best_lines(&mut planner, &next, knowledge, most(moves.len())),
                None => vec![(Vec::new(), knowledge.1.rule_of_thumb(position))],
            };
            let mut opening = Opening { chosen, lines: Vec::new() };
            for (mut line, worth) in lines {
                line.insert(0, chosen);
                let number = found.number(position, &line, worth);
                opening.lines.push((line, number));
            }
            found.openings.push(opening);
        }
        Self { work: planner.work, ..found }
    }

    fn number(&mut self, position: &Position, line: &[Move], worth: f32) -> usize {
        let (before, certain) = rules::certain_part(position, line);
        let last = line[certain];
        let known = self.all.iter().position(|other| other.last == last && other.before == before);
        known.unwrap_or_else(|| {
            let ended = rules::certain_result(&before, last).filter(|end| end.result().is_some());
            let sure_hp = ended.map(|end| end.player().hp());
            self.all.push(Candidate { before, last, worth, sure_hp });
            self.all.len() - 1
        })
    }
}

/// The lines that the judge likes best, each cut after its first random move. A sure win is
/// always among them.
fn best_lines(
    planner: &mut Planner,
    start: &Position,
    knowledge: (&Frame, &Judge),
    most: usize,
) -> Vec<(Vec<Move>, f32)> {
    // Each line with its worths, summed over the surveys as the lead over the last leaf read.
    let mut tally: Vec<(Vec<Move>, f32, f32)> = Vec::new();
    let mut sure_win = None;
    for imagining in 0..IMAGININGS {
        let mut leaves: Vec<Leaf> = Vec::new();
        planner.survey(start, knowledge, (&Rng::new(imagining), most), |leaf| leaves.push(leaf));
        leaves.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let spell = |leaf: &Leaf| {
            let mut line = Vec::new();
            planner.walk.write_line(leaf.place, leaf.last, &mut line);
            line.truncate(rules::certain_part(start, &line).1 + 1);
            line
        };
        if let Some(win) = leaves.iter().find(|leaf| leaf.wins && !leaf.lucky) {
            if win.perfect {
                return vec![(spell(win), win.worth)];
            }
            sure_win = Some((spell(win), win.worth));
        }
        let any_luck = leaves.iter().any(|leaf| leaf.lucky);
        leaves.truncate(LEAVES_READ);
        let floor = leaves
            .last()
            .map_or(0.0, |leaf| leaf.worth)
            .max(leaves.first().map_or(0.0, |leaf| leaf.worth) - 20.0);
        let mut seen = Vec::new();
        for leaf in &leaves {
            let line = spell(leaf);
            let place = tally.iter().position(|(other, ..)| *other == line).unwrap_or_else(|| {
                tally.push((line, 0.0, leaf.worth));
                tally.len() - 1
            });
            if !seen.contains(&place) {
                seen.push(place);
                tally[place].1 += (leaf.worth - floor).max(0.0);
            }
        }
        if !any_luck || planner.walk.size() >= most {
            break;
        }
    }
    tally.sort_by(|a, b| b.1.total_cmp(&a.1));
    let best = tally.into_iter().take(LINES_FOR_A_MOVE).map(|(line, _, worth)| (line, worth));
    let mut lines: Vec<_> = sure_win.into_iter().chain(best).collect();
    if lines.is_empty() {
        lines.push((vec![rules::last_resort(start)], 0.0));
    }
    lines
}
