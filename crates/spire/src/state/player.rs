//! The player's numbers and powers.

use super::capped_sum;
use crate::Power;

/// The Ironclad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub(crate) hp: i16,
    pub(crate) max_hp: i16,
    pub(crate) block: i16,
    pub(crate) energy: i16,
    pub(crate) max_energy: i16,
    /// The HP that Combust costs each turn.
    pub(crate) combust_hp: i16,
    /// Cards played since Panache last struck, this turn.
    pub(crate) panache_count: u8,
    /// Cards played this turn, up to 3; 0 unless there is a Normality.
    pub(crate) cards_played: u8,
    /// Losses of HP, up to 4; 0 unless a Blood for Blood could yet be made.
    pub(crate) times_hurt: u8,
    /// A bit for each power that has stacks.
    pub(crate) present: u64,
    pub(crate) stacks: [i16; Power::ALL.len()],
}

impl Player {
    /// A player with no energy and no powers.
    pub(crate) const fn new(hp: i16, max_hp: i16) -> Self {
        Self {
            hp,
            max_hp,
            block: 0,
            energy: 0,
            max_energy: 0,
            combust_hp: 0,
            panache_count: 0,
            cards_played: 0,
            times_hurt: 0,
            present: 0,
            stacks: [0; Power::ALL.len()],
        }
    }

    /// Hit points.
    #[inline]
    pub fn hp(&self) -> i32 {
        self.hp.into()
    }

    /// The most hit points that healing can give.
    #[inline]
    pub fn max_hp(&self) -> i32 {
        self.max_hp.into()
    }

    /// Block.
    #[inline]
    pub fn block(&self) -> i32 {
        self.block.into()
    }

    /// The energy left this turn.
    #[inline]
    pub fn energy(&self) -> i32 {
        self.energy.into()
    }

    /// The energy of each new turn, with what relics add.
    #[inline]
    pub fn max_energy(&self) -> i32 {
        self.max_energy.into()
    }

    /// The stacks of a power; 0 without it.
    #[inline]
    pub fn power(&self, power: Power) -> i32 {
        self.stacks[power as usize].into()
    }

    /// Each power that the player has, with its stacks.
    pub fn powers(&self) -> impl Iterator<Item = (Power, i32)> + '_ {
        Power::ALL.iter().map(|&power| (power, self.power(power))).filter(|&(_, n)| n != 0)
    }

    #[inline]
    pub(crate) fn has(&self, power: Power) -> bool {
        self.present & power.bit() != 0
    }

    #[inline]
    pub(crate) fn set(&mut self, power: Power, stacks: i16) {
        self.stacks[power as usize] = stacks;
        self.present = self.present & !power.bit() | u64::from(stacks != 0) << power as u8;
    }

    #[inline]
    pub(crate) fn add(&mut self, power: Power, stacks: i32) {
        self.set(power, capped_sum(self.stacks[power as usize], stacks));
    }

    /// Takes a stack of a power, and says whether there was one.
    #[inline]
    pub(crate) fn spend(&mut self, power: Power) -> bool {
        let had = self.has(power);
        if had {
            self.add(power, -1);
        }
        had
    }

    /// Whether HP is at half or less.
    #[inline]
    pub(crate) fn is_bloodied(&self) -> bool {
        self.hp <= self.max_hp / 2
    }
}
