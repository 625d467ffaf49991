//! The 20 encounters of Act 1.

use arrayvec::ArrayVec;
use engine::Chance;
use serde::Serialize;

use crate::EnemyKind::{
    self, AcidSlimeL, AcidSlimeM, AcidSlimeS, BlueSlaver, Cultist, FatGremlin, FungiBeast,
    GreenLouse, GremlinNob, GremlinWizard, Hexaghost, JawWorm, Lagavulin, Looter, MadGremlin,
    RedLouse, RedSlaver, Sentry, ShieldGremlin, SlimeBoss, SneakyGremlin, SpikeSlimeL, SpikeSlimeM,
    SpikeSlimeS, TheGuardian,
};
use crate::limits;
use crate::rules::random_index;

/// The list from which the game picks an encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum EncounterPool {
    /// The first three ordinary fights.
    Weak,
    /// The ordinary fights after those.
    Strong,
    /// The elites.
    Elite,
    /// The bosses.
    Boss,
}

use EncounterPool::{Boss, Elite, Strong, Weak};

pub(crate) struct EncounterDef {
    name: &'static str,
    pool: EncounterPool,
    weight: u32,
    lineup: Lineup,
}

enum Lineup {
    /// For each place, equally likely enemies.
    Places(&'static [&'static [EnemyKind]]),
    /// Equally likely whole line-ups.
    OneOf(&'static [&'static [EnemyKind]]),
    /// So many, drawn in order without replacement.
    Drawn(usize, &'static [EnemyKind]),
}

use Lineup::{Drawn, OneOf, Places};

const fn fight(
    name: &'static str,
    pool: EncounterPool,
    weight: u32,
    lineup: Lineup,
) -> EncounterDef {
    EncounterDef { name, pool, weight, lineup }
}

const LOUSE: &[EnemyKind] = &[GreenLouse, RedLouse];
const LOUSE_OR_SLIME: &[EnemyKind] =
    &[GreenLouse, RedLouse, AcidSlimeM, AcidSlimeM, SpikeSlimeM, SpikeSlimeM];

table! {
    /// A fight that the map can hold.
    Encounter, "encounter", EncounterDef;

    Cultist => fight("Cultist", Weak, 1, Places(&[&[Cultist]])),
    JawWorm => fight("Jaw Worm", Weak, 1, Places(&[&[JawWorm]])),
    TwoLouse => fight("2 Louse", Weak, 1, Places(&[LOUSE, LOUSE])),
    SmallSlimes => fight("Small Slimes", Weak, 1, OneOf(&[
        &[AcidSlimeS, SpikeSlimeM],
        &[SpikeSlimeS, AcidSlimeM],
    ])),
    BlueSlaver => fight("Blue Slaver", Strong, 4, Places(&[&[BlueSlaver]])),
    RedSlaver => fight("Red Slaver", Strong, 2, Places(&[&[RedSlaver]])),
    Looter => fight("Looter", Strong, 4, Places(&[&[Looter]])),
    LargeSlime => fight("Large Slime", Strong, 4, Places(&[&[AcidSlimeL, SpikeSlimeL]])),
    ThreeLouse => fight("3 Louse", Strong, 4, Places(&[LOUSE, LOUSE, LOUSE])),
    TwoFungiBeasts => fight("2 Fungi Beasts", Strong, 4, Places(&[&[FungiBeast], &[FungiBeast]])),
    ExordiumThugs => fight("Exordium Thugs", Strong, 3, Places(&[
        LOUSE_OR_SLIME,
        &[BlueSlaver, RedSlaver, Cultist, Cultist, Looter, Looter],
    ])),
    ExordiumWildlife => fight("Exordium Wildlife", Strong, 3, Places(&[
        &[FungiBeast, JawWorm],
        LOUSE_OR_SLIME,
    ])),
    LotsOfSlimes => fight("Lots of Slimes", Strong, 2, Drawn(5, &[
        AcidSlimeS, AcidSlimeS, SpikeSlimeS, SpikeSlimeS, SpikeSlimeS,
    ])),
    GremlinGang => fight("Gremlin Gang", Strong, 2, Drawn(4, &[
        MadGremlin, MadGremlin, SneakyGremlin, SneakyGremlin, FatGremlin, FatGremlin,
        ShieldGremlin, GremlinWizard,
    ])),
    GremlinNob => fight("Gremlin Nob", Elite, 1, Places(&[&[GremlinNob]])),
    Lagavulin => fight("Lagavulin", Elite, 1, Places(&[&[Lagavulin]])),
    ThreeSentries => fight("3 Sentries", Elite, 1, Places(&[&[Sentry], &[Sentry], &[Sentry]])),
    TheGuardian => fight("The Guardian", Boss, 1, Places(&[&[TheGuardian]])),
    Hexaghost => fight("Hexaghost", Boss, 1, Places(&[&[Hexaghost]])),
    SlimeBoss => fight("Slime Boss", Boss, 1, Places(&[&[SlimeBoss]])),
}

impl Encounter {
    /// The list that it belongs to.
    pub const fn pool(self) -> EncounterPool {
        self.def().pool
    }

    /// Its chance of being picked from its pool.
    pub fn share(self) -> f64 {
        let rivals = Self::ALL.iter().filter(|other| other.pool() == self.pool());
        f64::from(self.def().weight) / f64::from(rivals.map(|e| e.def().weight).sum::<u32>())
    }

    /// Rolls its enemies, from left to right.
    pub fn lineup<C: Chance>(self, chance: &mut C) -> impl Iterator<Item = EnemyKind> + use<C> {
        let mut kinds = ArrayVec::<_, { limits::ENEMIES }>::new();
        match self.def().lineup {
            Places(places) => {
                kinds.extend(places.iter().map(|place| place[random_index(place, chance)]));
            }
            OneOf(lineups) => {
                kinds.extend(lineups[chance.below(lineups.len() as u32) as usize].iter().copied());
            }
            Drawn(count, from) => {
                let mut left: ArrayVec<_, 8> = from.iter().copied().collect();
                kinds.extend((0..count).map(|_| left.remove(random_index(&left, chance))));
            }
        }
        kinds.into_iter()
    }
}
