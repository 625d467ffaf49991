//! Exact win chances.
//!
//! Nothing here is sampled. A chance within 1e-15 of 0 or of 1 is taken to be certain, which is
//! what keeps a battle of 20,000 turns small; results are good to 1e-10.

mod binomial;
mod falling;
mod ladder;
mod pick;
mod roll;
mod strategy;

use engine::{Game, Seat};
use rustc_hash::FxHashMap;

use self::ladder::Ladder;
use self::pick::Sweep;
use self::roll::Curves;
pub(crate) use self::strategy::Strategy;
use crate::{Attack, Battle, Mode};

/// A chance that is too small to follow.
const NEGLIGIBLE: f64 = 1e-15;

/// The first seat's chance to win from `battle`, with best play in pick mode.
pub fn win_chance(battle: &Battle) -> f64 {
    battle.payoff().unwrap_or_else(|| by_first_striker(battle)[battle.turn])
}

/// The first seat's chance to win from an unfinished `battle` if it strikes next, and if the
/// second seat does.
pub fn by_first_striker(battle: &Battle) -> [f64; 2] {
    Calculator::default().by_first_striker(battle)
}

/// The first seat's chance to win before the coin is tossed.
pub fn before_toss(battle: &Battle) -> f64 {
    Calculator::default().before_toss(battle)
}

/// [`win_chance`] for positions of one fight, in the order in which they came. In pick mode all
/// of them together cost no more than the first.
pub fn along(positions: &[Battle]) -> Vec<f64> {
    match positions.first() {
        Some(start) if start.mode == Mode::Pick => Sweep::new(start).along(positions),
        _ => positions.iter().map(win_chance).collect(),
    }
}

/// In pick mode, the chance that whoever is next wins if it picks each attack. There is none in
/// roll mode, or after the end.
pub fn attack_values(battle: &Battle) -> Option<[f64; 3]> {
    let seat = battle.turn().filter(|_| battle.mode == Mode::Pick)?;
    let sweep = Sweep::new(battle).finished();
    Some(sweep.attack_values(sweep.rungs(battle), seat))
}

/// Whether the odds of `battle` take so little work that it is not worth handing to another thread.
pub fn is_quick(battle: &Battle) -> bool {
    const MOST_TURNS: u32 = 500;
    const MOST_CELLS: usize = 50_000;
    match battle.mode {
        Mode::Roll => Seat::BOTH.into_iter().any(|seat| {
            battle.health[seat.other()] / battle.damage[seat][Attack::One] < MOST_TURNS
        }),
        Mode::Pick => {
            let [first, second] = Seat::BOTH.map(|seat| Ladder::of(battle, seat).top());
            first * second < MOST_CELLS
        }
    }
}

/// Works out the odds of many battles, and remembers the parts that were slow.
#[derive(Default)]
pub(crate) struct Calculator {
    curves: Curves,
    picked: FxHashMap<Battle, [f64; 2]>,
}

impl Calculator {
    pub(crate) fn before_toss(&mut self, battle: &Battle) -> f64 {
        let [leading, following] = self.by_first_striker(battle);
        leading.midpoint(following)
    }

    fn by_first_striker(&mut self, battle: &Battle) -> [f64; 2] {
        match battle.mode {
            Mode::Roll => self.curves.race(battle),
            Mode::Pick => *self.picked.entry(*battle).or_insert_with(|| {
                let sweep = Sweep::new(battle).finished();
                Seat::BOTH.map(|turn| sweep.chance_of(Seat::First, sweep.rungs(battle), turn))
            }),
        }
    }
}
