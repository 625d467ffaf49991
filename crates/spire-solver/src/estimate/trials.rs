//! Trying candidate lines against each other. The nth fight of every line has the same luck, so
//! a difference between two lines shows long before either value is sharp.

use std::collections::BTreeMap;

use spire::search::Frame;
use spire::{Move, Position};

use super::candidates::{Candidates, Opening};
use super::fighter::{Fighter, Luck};
use super::judge::Judge;
use crate::exact::Bounds;
use crate::workers::Workers;
use crate::{Analysis, Ending, Finished, MoveValue, Outlook, analysis};

/// A line is judged only after this many fights.
const FEWEST_FIGHTS: usize = 64;
/// After this many, sampling adds nothing that the judge's own mistakes do not hide.
const MOST_FIGHTS: usize = 100_000;
/// A line this many standard errors behind another of its move is tried no further.
const BEHIND_ITS_MOVE: f64 = 3.0;
/// Nor is one this far behind the best of all: its value is then sharp enough.
const BEHIND_THE_BEST: f64 = 8.0;

/// What the judge's imperfect play may cost. It grows with the way to the nearer of a flawless win
/// and a sure death, and the factors cover the shortfalls that the `encounters` benchmark shows.
fn play_slack(value: f64, ceiling: f64) -> f64 {
    let way = (ceiling - value).min(value).max(0.0);
    0.06 * way + 0.035 * (way * ceiling).sqrt()
}

#[derive(Default)]
struct Record {
    hp: Vec<u16>,
    turns: u64,
    retired: bool,
}

/// A mean with its standard error.
#[derive(Clone, Copy)]
struct Mean {
    value: f64,
    error: f64,
}

impl Mean {
    fn of(samples: impl Iterator<Item = f64>) -> Self {
        let add = |(count, sum, squares), x| (count + 1.0, sum + x, squares + x * x);
        let (count, sum, squares): (f64, f64, f64) = samples.fold((0.0, 0.0, 0.0), add);
        let value = sum / count.max(1.0);
        let variance = (squares - sum * value).max(0.0) / (count - 1.0).max(1.0);
        Self { value, error: (variance / count.max(1.0)).sqrt() }
    }
}

pub(super) struct Trials<'a> {
    knowledge: (&'a Frame, &'a Judge),
    candidates: Candidates,
    records: Vec<Record>,
    seed: u64,
    fights: usize,
}

impl<'a> Trials<'a> {
    pub(super) fn new(
        candidates: Candidates,
        knowledge: (&'a Frame, &'a Judge),
        seed: u64,
    ) -> Self {
        let records = candidates.all.iter().map(|_| Record::default()).collect();
        Self { knowledge, candidates, records, seed, fights: 0 }
    }

    pub(super) fn have_begun(&self) -> bool {
        self.fights > 0
    }

    pub(super) fn are_done(&self) -> bool {
        self.fights >= MOST_FIGHTS
    }

    /// Fights some more with each line that is still in the race. Returns the work done.
    pub(super) fn round(
        &mut self,
        workers: &Workers,
        give_up: impl Fn() -> bool + Sync + Send,
    ) -> u64 {
        let racing: Vec<_> =
            (0..self.records.len()).filter(|&n| !self.records[n].retired).collect();
        let numbers = self.fights as u64..(self.fights + 4 + self.fights / 12) as u64;
        let fight_each = |fighter: &mut Fighter<'_>, number| -> Option<(Vec<Finished>, u64)> {
            let fight = |&line: &usize| {
                let (line, luck) = (&self.candidates.all[line], Luck::numbered(self.seed, number));
                (!give_up()).then(|| fighter.finish(&line.before, &[line.last], luck, None))
            };
            let results = racing.iter().map(fight).collect::<Option<_>>()?;
            Some((results, std::mem::take(&mut fighter.planner.work)))
        };
        let (frame, judge) = self.knowledge;
        let rounds = workers.map(numbers, || Fighter::new(frame, judge), fight_each);
        let mut work = 0;
        for (results, effort) in rounds.into_iter().map_while(|round| round) {
            for (&line, finished) in racing.iter().zip(results) {
                self.records[line].hp.push(finished.hp);
                self.records[line].turns += u64::from(finished.turns);
            }
            self.fights += 1;
            work += effort;
        }
        if self.fights >= FEWEST_FIGHTS {
            self.retire_losers();
        }
        work
    }

    fn retire_losers(&mut self) {
        let leads = self.leads();
        let mut wanted = vec![false; leads.len()];
        for opening in &self.candidates.openings {
            let (_, favourite) = *favourite(opening, &leads);
            for &(_, line) in opening.lines.iter().filter(|(_, line)| !self.records[*line].retired)
            {
                let gap = self.lead(line, favourite);
                wanted[line] |= gap.value >= -BEHIND_ITS_MOVE * gap.error
                    && (self.fights < 8 * FEWEST_FIGHTS
                        || leads[line].value >= -BEHIND_THE_BEST * leads[line].error);
            }
        }
        wanted[self.leader()] = true;
        self.records.iter_mut().zip(wanted).for_each(|(record, wanted)| record.retired |= !wanted);
    }

    fn payoffs(&self, line: usize) -> impl Iterator<Item = f64> {
        self.records[line].hp.iter().map(|&hp| self.knowledge.1.objective.payoff(hp.into()))
    }

    /// How much better one line did than another, in the fights that both had.
    fn lead(&self, line: usize, other: usize) -> Mean {
        Mean::of(self.payoffs(line).zip(self.payoffs(other)).map(|(own, others)| own - others))
    }

    fn leader(&self) -> usize {
        let racing = (0..self.records.len()).filter(|&line| !self.records[line].retired);
        let totals = racing.map(|line| (self.payoffs(line).sum::<f64>(), line));
        totals
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map_or(0, |best| best.1)
    }

    fn leads(&self) -> Vec<Mean> {
        let leader = self.leader();
        (0..self.records.len()).map(|line| self.lead(line, leader)).collect()
    }

    pub(super) fn analysis(&self, position: &Position, proved: &[(Move, Bounds)]) -> Analysis {
        let (leads, objective) = (self.leads(), self.knowledge.1.objective);
        let base = Mean::of(self.payoffs(self.leader()));
        let ceiling = objective.payoff(self.knowledge.0.most_final_hp(position));
        let value_of = |opening: &Opening| {
            let (_, line) = *favourite(opening, &leads);
            if let Some(hp) =
                self.candidates.all[line].sure_hp.filter(|&hp| objective.payoff(hp) >= ceiling)
            {
                let outlook = Some(Outlook { turns: 1.0, ..Outlook::ended(hp) });
                return MoveValue {
                    outlook,
                    ..MoveValue::new(position, opening.chosen, ceiling, None)
                };
            }
            if !self.have_begun() {
                let guess =
                    self.knowledge.1.as_payoff(self.candidates.all[line].worth).min(ceiling);
                return MoveValue::new(
                    position,
                    opening.chosen,
                    guess,
                    Some(guess.max(ceiling - guess)),
                );
            }
            let value = (base.value + leads[line].value).clamp(0.0, ceiling);
            // A few fights that all end alike say little about the rare ones.
            let unseen = ceiling / self.records[line].hp.len() as f64;
            let error =
                2.0 * base.error.hypot(leads[line].error) + unseen + play_slack(value, ceiling);
            let outlook = self.outlook(line);
            MoveValue {
                outlook: Some(outlook),
                ..MoveValue::new(position, opening.chosen, value, Some(error))
            }
        };
        let mut moves: Vec<_> = self.candidates.openings.iter().map(value_of).collect();
        moves.iter_mut().zip(proved).for_each(|(entry, &(_, bounds))| entry.confine(bounds));
        moves.iter_mut().for_each(|entry| entry.align_outlook(objective));
        analysis::rank(position, &mut moves);
        let mut analysis = Analysis::new(objective, moves);
        let first = analysis.line[0];
        for opening in self.candidates.openings.iter().filter(|opening| opening.chosen == first) {
            let (moves, line) = favourite(opening, &leads);
            analysis.line.clone_from(moves);
            analysis.ending = self.ending(*line);
        }
        analysis
    }

    fn outlook(&self, line: usize) -> Outlook {
        let Record { hp, turns, .. } = &self.records[line];
        let share = (hp.len() as f64).recip();
        let mut outlook = Outlook { turns: *turns as f64 * share, ..Outlook::default() };
        hp.iter().for_each(|&hp| outlook.add(share, Outlook::ended(hp.into())));
        outlook.survival = outlook.survival.min(1.0);
        outlook
    }

    fn ending(&self, line: usize) -> Option<Ending> {
        let (hp, mut chances) = (&self.records[line].hp, BTreeMap::new());
        hp.iter()
            .for_each(|&left| *chances.entry(left).or_insert(0.0) += (hp.len() as f64).recip());
        Ending::new(chances, self.outlook(line).turns)
    }
}

/// The best line of a move. Between equals, the judge's choice stands.
fn favourite<'a>(opening: &'a Opening, leads: &[Mean]) -> &'a (Vec<Move>, usize) {
    let better = |best: &'a (_, usize), next: &'a (_, usize)| {
        if leads[next.1].value > leads[best.1].value { next } else { best }
    };
    opening.lines.iter().fold(&opening.lines[0], better)
}
