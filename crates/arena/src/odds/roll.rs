//! Roll mode. Neither side's rolls depend on the other's, so a battle is a race: all that matters
//! is how many attacks each fighter survives.

use engine::Seat;
use rustc_hash::FxHashMap;

use super::falling::Falling;
use super::{NEGLIGIBLE, binomial};
use crate::{Attack, Battle};

/// From this many turns on, a survival curve costs more to work out than to look up.
const LONG_RACE: usize = 128;

/// One fighter under the other's attacks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Siege {
    damage: [u32; 3],
    /// The most damage that it survives.
    endurance: u32,
}

impl Siege {
    fn of(battle: &Battle, seat: Seat) -> Siege {
        let health = battle.health[seat];
        let damage = battle.damage[seat.other()].map(|damage| damage.min(health).max(1));
        Siege { damage, endurance: health.saturating_sub(1) }
    }

    /// The chance that it still stands after `attacks` attacks. Once the number of Specials is
    /// fixed, it stands unless too many of the rest are Attack 2.
    #[inline]
    fn survival(&self, attacks: usize) -> f64 {
        let [one, two, special] = self.damage;
        if attacks as u32 * one.min(special) > self.endurance {
            return 0.0;
        }
        let specials = binomial::specials(attacks);
        let mut survival = 0.0;
        for (count, chance) in (specials.lowest..).zip(&specials.chances) {
            let others = attacks - count;
            match self.endurance.checked_sub(count as u32 * special + others as u32 * one) {
                Some(spare) => {
                    let too_many = spare.checked_div(two - one).map_or(others, |n| n as usize) + 1;
                    survival += chance * (1.0 - binomial::at_least_twos(others).at(too_many));
                }
                None if special >= one => break,
                None => {}
            }
        }
        survival
    }

    /// A number of attacks that it is all but sure to survive.
    fn safe_attacks(&self) -> usize {
        let hardest = self.damage[Attack::Two].max(self.damage[Attack::Special]);
        let sure = (self.endurance / hardest) as usize;
        if self.endurance / self.damage[Attack::One] < LONG_RACE as u32 / 4 {
            return sure;
        }
        let moment = |power| -> f64 {
            Attack::ALL.iter().map(|&a| a.chance() * f64::from(self.damage[a]).powi(power)).sum()
        };
        let (mean, endurance) = (moment(1), f64::from(self.endurance));
        let spread = (moment(2) / mean - mean).max(0.0);
        // Bernstein's inequality, solved for the margin that the total damage will not exceed.
        let rarity = -NEGLIGIBLE.ln();
        let skew = rarity * ((f64::from(hardest) - mean) / 3.0 - spread);
        let margin = skew + (skew * skew + 2.0 * rarity * spread * endurance).sqrt();
        sure.max(((endurance - margin) / mean) as usize)
    }

    fn curve(&self) -> Falling {
        let start = self.safe_attacks();
        let values = (start..).map(|attacks| self.survival(attacks));
        Falling { start, values: values.take_while(|&chance| chance > NEGLIGIBLE).collect() }
    }
}

/// The survival curves of the long races that have been run.
#[derive(Default)]
pub(super) struct Curves(FxHashMap<Siege, Falling>);

impl Curves {
    /// The first seat's chance if it strikes next, and if the second seat does.
    pub(super) fn race(&mut self, battle: &Battle) -> [f64; 2] {
        let sieges = Seat::BOTH.map(|seat| Siege::of(battle, seat));
        let start = sieges[0].safe_attacks().max(sieges[1].safe_attacks());
        if start < LONG_RACE || sieges.iter().any(|siege| siege.survival(start) <= NEGLIGIBLE) {
            return race(start, |attacks| sieges.map(|siege| siege.survival(attacks)));
        }
        for siege in sieges {
            self.0.entry(siege).or_insert_with(|| siege.curve());
        }
        let curves = sieges.map(|siege| &self.0[&siege]);
        race(start, |attacks| curves.map(|curve| curve.at(attacks)))
    }
}

/// Adds up, round by round, the chance that the second fighter falls while the first stands.
/// One of the two must be safe for `start` rounds.
#[inline]
fn race(start: usize, survival: impl Fn(usize) -> [f64; 2]) -> [f64; 2] {
    let [mut first, mut second] = survival(start);
    let [mut leading, mut following] = [1.0 - second; 2];
    let mut round = start;
    while first > NEGLIGIBLE && second > NEGLIGIBLE {
        round += 1;
        let [first_after, second_after] = survival(round);
        leading += (second - second_after) * first;
        following += (second - second_after) * first_after;
        [first, second] = [first_after, second_after];
    }
    [leading.clamp(0.0, 1.0), following.clamp(0.0, 1.0)]
}
