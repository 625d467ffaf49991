//! The shape of an entry in the table of enemies.

use serde::Serialize;

use crate::{CardId, EnemyKind, EnemyMove, Power};

/// How dangerous a fight with an enemy is meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    /// Met in the hallways.
    Normal,
    /// Guards a relic.
    Elite,
    /// Ends the act.
    Boss,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct EnemyDef {
    pub(crate) name: &'static str,
    pub(crate) id: &'static str,
    pub(crate) rank: Rank,
    /// The lowest and the highest maximum HP: at first, and from the ascension that toughens it.
    pub(crate) hp: [(i16, i16); 2],
    /// The powers that it starts with, and the least and the most stacks of each.
    pub(crate) powers: &'static [(Power, Scaled, Scaled)],
    pub(crate) memory: Memory,
    /// Whether its next move becomes Split once its HP is at half or less.
    pub(crate) splits: bool,
    pub(crate) moves: &'static [MoveDef],
    pub(crate) decide: fn(Mind) -> Odds,
}

/// What an enemy's `memory` holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Memory {
    None,
    /// Bite's damage, rolled from a range.
    BiteDamage(Scaled, Scaled),
    UsedEntangle,
    Charge,
    TurnsSlept,
    NextModeShift,
    /// Divider's damage until it is made, then the step of the cycle.
    Cycle,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveDef {
    pub(crate) name: EnemyMove,
    /// Its `move_id` in the game.
    pub(crate) id: u8,
    pub(crate) deeds: &'static [Deed],
}

/// One step of an enemy's move.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    /// Damage and hits.
    Hit(Scaled, u8),
    /// Hits for the damage in its memory.
    HitRemembered(u8),
    Guard(Scaled),
    Buff(Power, Scaled),
    Debuff(Power, Scaled),
    /// Adds cards to the discard pile.
    Litter(CardId, Scaled),
    /// Blocks for another enemy, or for itself when alone, and then turns to this move.
    Shield(Scaled, EnemyMove),
    SplitInto(EnemyKind, EnemyKind),
    Leave,
    Remember(i16),
    Count,
    /// Counts, and at 3 forgets and turns to this move.
    CountToThree(EnemyMove),
    /// The same, and it then loses its Metallicize.
    Doze(EnemyMove),
    /// Remembers a twelfth of the player's HP, plus 1.
    Measure,
    /// Upgrades the Burns in the draw and discard piles, and all that it makes from now on.
    StokeBurns,
    /// Trades Sharp Hide for the Mode Shift in its memory, which then grows by 10.
    Uncurl,
}

/// A number that rises with the ascension, in up to two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scaled {
    values: [i8; 3],
    from: [u8; 2],
}

pub(super) const fn n(value: i8) -> Scaled {
    Scaled { values: [value; 3], from: [u8::MAX; 2] }
}

impl Scaled {
    /// From `ascension` on it is `value`.
    pub(super) const fn from(mut self, ascension: u8, value: i8) -> Self {
        let step = (self.from[0] != u8::MAX) as usize;
        self.from[step] = ascension;
        self.values[step + 1] = value;
        self
    }

    #[inline]
    pub(crate) fn at(self, ascension: u8) -> i32 {
        let step = usize::from(ascension >= self.from[0]) + usize::from(ascension >= self.from[1]);
        self.values[step].into()
    }
}

/// All that an enemy's next move depends on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mind {
    pub(crate) history: [Option<EnemyMove>; 2],
    pub(crate) memory: i16,
    pub(crate) ascension: u8,
    /// Its index among the enemies.
    pub(crate) place: u8,
}

impl Mind {
    pub(super) fn last(self) -> Option<EnemyMove> {
        self.history[1]
    }

    pub(super) fn first_turn(self) -> bool {
        self.last().is_none()
    }

    pub(super) fn just(self, made: EnemyMove) -> bool {
        self.last() == Some(made)
    }

    pub(super) fn twice(self, made: EnemyMove) -> bool {
        self.history == [Some(made); 2]
    }

    /// Whether a move has run its course: twice running, or once from ascension 17.
    pub(super) fn tired_of(self, made: EnemyMove) -> bool {
        if self.ascension >= 17 { self.just(made) } else { self.twice(made) }
    }
}

/// Up to three moves with their weights.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Odds {
    pub(crate) moves: [EnemyMove; 3],
    pub(crate) weights: [u32; 3],
}

impl Odds {
    /// The move, if there is no other.
    #[inline]
    pub(crate) fn certain(&self) -> Option<EnemyMove> {
        (self.weights[1] == 0).then_some(self.moves[0])
    }
}

pub(super) fn always(only: EnemyMove) -> Odds {
    odds([(only, 1)])
}

pub(super) fn odds<const N: usize>(choices: [(EnemyMove, u32); N]) -> Odds {
    let choice = |index| choices.get(index).copied().unwrap_or((choices[0].0, 0));
    Odds { moves: [0, 1, 2].map(|i| choice(i).0), weights: [0, 1, 2].map(|i| choice(i).1) }
}

impl EnemyDef {
    /// The definition of one of its moves.
    #[inline]
    pub(crate) fn find(&self, name: EnemyMove) -> Option<&'static MoveDef> {
        self.moves.iter().find(|def| def.name == name)
    }

    #[inline]
    pub(crate) fn deeds(&self, name: Option<EnemyMove>) -> &'static [Deed] {
        name.and_then(|name| self.find(name)).map_or(&[], |def| def.deeds)
    }
}

impl EnemyKind {
    /// Whether it is an ordinary enemy, an elite or a boss.
    pub const fn rank(self) -> Rank {
        self.def().rank
    }

    /// The moves that it can make.
    pub fn moves(self) -> impl Iterator<Item = EnemyMove> + Clone {
        self.def().moves.iter().map(|def| def.name)
    }

    /// The move that the game numbers `move_id`.
    pub fn move_with_game_id(self, move_id: u8) -> Option<EnemyMove> {
        self.def().moves.iter().find(|def| def.id == move_id).map(|def| def.name)
    }

    /// The range from which its maximum HP is rolled.
    pub fn hp_range(self, ascension: u8) -> std::ops::RangeInclusive<i32> {
        let toughens = match self.rank() {
            Rank::Normal => 7,
            Rank::Elite => 8,
            Rank::Boss => 9,
        };
        let (least, most) = self.def().hp[usize::from(ascension >= toughens)];
        least.into()..=most.into()
    }
}
