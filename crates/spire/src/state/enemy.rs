//! The enemies of a fight.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use engine::Chance;

use super::capped_sum;
use crate::content::enemy_def::Mind;
use crate::{EnemyKind, EnemyMove, Power, limits};

/// An enemy: fighting, dead or escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Enemy {
    pub(crate) kind: EnemyKind,
    /// `None` once it has moved and until it rolls, and when it is gone.
    pub(crate) next: Option<EnemyMove>,
    /// The last two moves made, most recent last.
    pub(crate) history: [Option<EnemyMove>; 2],
    pub(crate) hp: i16,
    pub(crate) max_hp: i16,
    pub(crate) block: i16,
    /// What its kind's [`Memory`](crate::content::enemy_def::Memory) says.
    pub(crate) memory: i16,
    pub(crate) burns_upgraded: bool,
    pub(crate) escaped: bool,
    pub(crate) stacks: [i16; Power::ENEMY_SLOTS],
}

impl Enemy {
    /// An enemy with no powers, no past and no move.
    pub(crate) const fn new(kind: EnemyKind, hp: i16, max_hp: i16) -> Self {
        Self {
            kind,
            next: None,
            history: [None; 2],
            hp,
            max_hp,
            block: 0,
            memory: 0,
            burns_upgraded: false,
            escaped: false,
            stacks: [0; Power::ENEMY_SLOTS],
        }
    }

    /// What it is.
    #[inline]
    pub fn kind(&self) -> EnemyKind {
        self.kind
    }

    /// Hit points; 0 when it is dead.
    #[inline]
    pub fn hp(&self) -> i32 {
        self.hp.into()
    }

    /// The hit points that it began with.
    #[inline]
    pub fn max_hp(&self) -> i32 {
        self.max_hp.into()
    }

    /// Block.
    #[inline]
    pub fn block(&self) -> i32 {
        self.block.into()
    }

    /// Whether it is neither dead nor escaped.
    #[inline]
    pub fn is_fighting(&self) -> bool {
        self.hp > 0 && !self.escaped
    }

    /// Whether it ran away.
    pub fn has_escaped(&self) -> bool {
        self.escaped
    }

    /// What it will do next; `None` if it is gone, or has yet to roll.
    #[inline]
    pub fn next_move(&self) -> Option<EnemyMove> {
        self.next
    }

    /// The last two moves that it made, most recent last.
    pub fn history(&self) -> impl Iterator<Item = EnemyMove> + use<> {
        self.history.into_iter().flatten()
    }

    /// The stacks of a power; 0 without it.
    #[inline]
    pub fn power(&self, power: Power) -> i32 {
        self.stacks.get(power as usize).map_or(0, |&stacks| stacks.into())
    }

    /// Each power that it has, with its stacks.
    pub fn powers(&self) -> impl Iterator<Item = (Power, i32)> + '_ {
        Power::ALL.iter().zip(self.stacks).filter(|&(_, n)| n != 0).map(|(&p, n)| (p, n.into()))
    }

    #[inline]
    pub(crate) fn has(&self, power: Power) -> bool {
        self.power(power) != 0
    }

    #[inline]
    pub(crate) fn add(&mut self, power: Power, stacks: i32) {
        if let Some(held) = self.stacks.get_mut(power as usize) {
            *held = capped_sum(*held, stacks);
        }
    }

    /// Removes a power, and gives the stacks that it had.
    #[inline]
    pub(crate) fn take(&mut self, power: Power) -> i32 {
        self.stacks.get_mut(power as usize).map_or(0, |held| std::mem::take(held).into())
    }

    #[inline]
    pub(crate) fn mind(&self, place: usize, ascension: u8) -> Mind {
        Mind { history: self.history, memory: self.memory, ascension, place: place as u8 }
    }
}

/// The enemies from left to right, gone ones too.
#[derive(Debug)]
pub(crate) struct Enemies {
    len: u8,
    /// A bit for each that is still fighting.
    pub(crate) fighting: u8,
    list: [Enemy; limits::ENEMIES],
}

impl Enemies {
    pub(crate) const NONE: Enemies =
        Enemies { len: 0, fighting: 0, list: [Enemy::new(EnemyKind::JawWorm, 0, 0); _] };

    /// The indices of those that are fighting now.
    #[inline]
    pub(crate) fn targets(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let mut left = self.fighting;
        std::iter::from_fn(move || {
            let index = left.trailing_zeros() as usize;
            left &= left.checked_sub(1)?;
            Some(index)
        })
    }

    #[inline]
    pub(crate) fn is_target(&self, index: usize) -> bool {
        index < limits::ENEMIES && self.fighting >> index & 1 == 1
    }

    /// One of those that are fighting. Chance is not asked if there is only one.
    #[inline]
    pub(crate) fn random_target(&self, chance: &mut impl Chance) -> usize {
        let alone = self.fighting & self.fighting.wrapping_sub(1) == 0;
        let passed = if alone { 0 } else { chance.below(self.fighting.count_ones()) };
        self.targets().nth(passed as usize).unwrap_or(0)
    }

    /// Adds an enemy, for which there must be room.
    pub(crate) fn insert(&mut self, index: usize, enemy: Enemy) {
        self.list.copy_within(index..self.len.into(), index + 1);
        self.list[index] = enemy;
        self.len += 1;
        self.recount();
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.list.copy_within(index + 1..self.len.into(), index);
        self.len -= 1;
        self.recount();
    }

    /// Takes an enemy out of the fight. It keeps its place, its name and its HP.
    #[inline]
    pub(crate) fn retire(&mut self, index: usize) {
        let Enemy { kind, hp, max_hp, .. } = self[index];
        self[index] = Enemy { escaped: hp > 0, ..Enemy::new(kind, hp, max_hp) };
        self.fighting &= !(1 << index);
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        (self.len, self.fighting) = (0, 0);
    }

    fn recount(&mut self) {
        self.fighting =
            self.iter().rfold(0, |bits, enemy| bits << 1 | u8::from(enemy.is_fighting()));
    }
}

impl Deref for Enemies {
    type Target = [Enemy];

    #[inline]
    fn deref(&self) -> &[Enemy] {
        &self.list[..self.len.into()]
    }
}

impl DerefMut for Enemies {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Enemy] {
        &mut self.list[..self.len.into()]
    }
}

impl Clone for Enemies {
    #[inline]
    fn clone(&self) -> Self {
        Self { len: self.len, fighting: self.fighting, list: self.list }
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        (self.len, self.fighting, self.list[0]) = (source.len, source.fighting, source.list[0]);
        if source.len > 1 {
            self[1..].copy_from_slice(&source[1..]);
        }
    }
}

impl PartialEq for Enemies {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Enemies {}

impl Hash for Enemies {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
