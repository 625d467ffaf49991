//! Pick mode: a table of the two fighters' healths, filled from the bottom up a row at a time.
//!
//! A row keeps only the stretch in which the battle is in doubt, and is dropped once no hit can
//! lead to it. The two fighters with the most health thus need a few rows, not 100 million cells.

use std::rc::Rc;

use engine::{Game, Seat};

use super::NEGLIGIBLE;
use super::falling::Falling;
use super::ladder::Ladder;
use crate::{Attack, Battle};

/// A rung of each seat's [`Ladder`].
pub(super) type Rungs = [usize; 2];

/// The table, as far as it has been filled. A row is a rung of the `hero`, a column is a rung of
/// its rival, and a value is the hero's chance.
pub(super) struct Sweep {
    pub(super) ladders: [Ladder; 2],
    pub(super) hero: Seat,
    /// The rows so far, with the hero to move. Equal neighbours share their memory.
    leading: Vec<Rc<Falling>>,
    /// The latest row, with the rival to move.
    following: Falling,
    /// For each row, the last one that is worked out from it.
    last_uses: Vec<usize>,
}

impl Sweep {
    pub(super) fn new(battle: &Battle) -> Sweep {
        let ladders = Seat::BOTH.map(|seat| Ladder::of(battle, seat));
        let last_uses = ladders.each_ref().map(Ladder::highest_sources);
        let [first, second] =
            Seat::BOTH.map(|hero| most_rows_kept(&last_uses[hero]) * ladders[hero.other()].top());
        let hero = if second < first { Seat::Second } else { Seat::First };
        let following = Falling { start: 1, values: Vec::new() };
        let last_uses = last_uses[hero].clone();
        Sweep { ladders, hero, leading: vec![Rc::default()], following, last_uses }
    }

    pub(super) fn rungs(&self, battle: &Battle) -> Rungs {
        Seat::BOTH.map(|seat| self.ladders[seat].rung(battle.health[seat]))
    }

    /// The hero's rung in the latest row.
    pub(super) fn row(&self) -> usize {
        self.leading.len() - 1
    }

    /// The columns of the latest row in which the battle is in doubt.
    pub(super) fn doubtful(&self) -> std::ops::Range<usize> {
        self.following.start..self.following.end()
    }

    /// Fills the next row, unless the table is full.
    pub(super) fn advance(&mut self) -> bool {
        let row = self.row() + 1;
        let (heroes, rivals) = (&self.ladders[self.hero], &self.ladders[self.hero.other()]);
        if row > heroes.top() {
            return false;
        }
        for used in heroes.after_hit(row - 1) {
            if self.last_uses[used] < row {
                self.leading[used] = self.leading[0].clone();
            }
        }

        // More health never hurts, so what was a sure win in the last row still is.
        let following = &mut self.following;
        following.start += following.values.iter().take_while(|&&v| v >= 1.0 - NEGLIGIBLE).count();
        let mut leading =
            Falling { start: following.start, values: Vec::with_capacity(following.values.len()) };
        following.values.clear();
        let hurt = heroes.after_hit(row).map(|left| &*self.leading[left]);
        for column in following.start..=rivals.top() {
            let after_hitting = rivals.after_hit(column).map(|left| following.at(left));
            let (to_move, to_wait) = settle(after_hitting, hurt.map(|row| row.at(column)));
            if to_move <= NEGLIGIBLE {
                break;
            }
            leading.values.push(to_move);
            following.values.push(to_wait);
        }

        let last = &self.leading[row - 1];
        leading.values.shrink_to_fit();
        self.leading.push(if **last == leading { last.clone() } else { Rc::new(leading) });
        true
    }

    pub(super) fn finished(mut self) -> Sweep {
        while self.advance() {}
        self
    }

    /// The chance of `seat` when `turn` is to move, at rungs of the latest row or, with the hero
    /// to move, of a row that one hit leads to.
    #[inline]
    pub(super) fn chance_of(&self, seat: Seat, rungs: Rungs, turn: Seat) -> f64 {
        let row = if turn == self.hero { &*self.leading[rungs[turn]] } else { &self.following };
        let heros = row.at(rungs[self.hero.other()]);
        if seat == self.hero { heros } else { 1.0 - heros }
    }

    /// The chance of `seat` if it picks each attack, at rungs of the latest row.
    #[inline]
    pub(super) fn attack_values(&self, rungs: Rungs, seat: Seat) -> [f64; 3] {
        let defender = seat.other();
        let missed = self.chance_of(seat, rungs, defender);
        let after_hit = self.ladders[defender].after_hit(rungs[defender]);
        Attack::ALL.map(|attack| {
            let mut hit = rungs;
            hit[defender] = after_hit[attack];
            missed + attack.chance() * (self.chance_of(seat, hit, defender) - missed)
        })
    }

    /// The first seat's chance in each position. Health only falls, so the last comes up first.
    pub(super) fn along(mut self, positions: &[Battle]) -> Vec<f64> {
        let mut chances = vec![0.0; positions.len()];
        for (chance, battle) in chances.iter_mut().zip(positions).rev() {
            let rungs = self.rungs(battle);
            while self.row() < rungs[self.hero] && self.advance() {}
            *chance =
                battle.payoff().unwrap_or_else(|| self.chance_of(Seat::First, rungs, battle.turn));
        }
        chances
    }
}

fn most_rows_kept(last_uses: &[usize]) -> usize {
    let mut dropped_after = vec![0; last_uses.len()];
    last_uses[1..].iter().for_each(|&row| dropped_after[row] += 1);
    let kept = dropped_after[1..].iter().scan(1, |kept, dropped| {
        *kept = *kept + 1 - dropped;
        Some(*kept)
    });
    kept.max().unwrap_or(0)
}

/// The hero's chance with itself to move and with its rival to move, given its chance after each
/// attack of its own has landed, and after each of the rival's.
///
/// Two misses bring the same position back, so both sides would pick the same again. For each
/// pair of attacks, then, only the question of who lands one first is left.
#[inline]
fn settle(after_hitting: [f64; 3], after_being_hit: [f64; 3]) -> (f64, f64) {
    let to_move = Attack::ALL.map(|own| {
        lowest(Attack::ALL.map(|rivals| {
            let rival_lands = (1.0 - own.chance()) * rivals.chance();
            let rival_lands_first = rival_lands / (own.chance() + rival_lands);
            after_hitting[own] + rival_lands_first * (after_being_hit[rivals] - after_hitting[own])
        }))
    });
    let to_move = -lowest(to_move.map(|chance| -chance));
    let loss = lowest(Attack::ALL.map(|a| a.chance() * (after_being_hit[a] - to_move)));
    (to_move, to_move + loss)
}

/// Faster than `f64::min`, which must look out for NaN.
#[inline]
fn lowest([a, b, c]: [f64; 3]) -> f64 {
    let lower = if a < b { a } else { b };
    if lower < c { lower } else { c }
}
