//! Every enemy of Act 1.
//!
//! The game rolls a number from 0 to 99 and, where a rule against repeats blocks the result,
//! tosses a weighted coin. The weights here are the exact products of the two.

use super::enemy_def::Deed::{
    Buff, Count, CountToThree, Debuff, Doze, Guard, Hit, HitRemembered, Leave, Litter, Measure,
    Remember, Shield, SplitInto, StokeBurns, Uncurl,
};
use super::enemy_def::{Deed, EnemyDef, Memory, Mind, MoveDef, Odds, Scaled, always, n, odds};
use crate::EnemyMove::{
    Activate, Attack, Beam, Bellow, Bite, Bolt, Charging, ChargingUp, Chomp, CorrosiveSpit,
    DarkStrike, DefensiveMode, Divider, Entangle, Escape, FierceBash, FlameTackle, GoopSpray, Grow,
    Incantation, Inferno, Inflame, Lick, Lunge, Mug, Preparing, Protect, Puncture, Rake,
    RollAttack, Rush, Scrape, Scratch, Sear, ShieldBash, SiphonSoul, SkullBash, Slam, Sleep, Smash,
    SmokeBomb, SpitWeb, Split, Stab, Stunned, Tackle, Thrash, TwinSlam, UltimateBlast, VentSteam,
    Whirlwind,
};
use crate::Power::{Dexterity, Frail, Strength, Vulnerable, Weak};
use crate::{CardId, EnemyMove, Power, Rank};

const fn act(name: EnemyMove, id: u8, deeds: &'static [Deed]) -> MoveDef {
    MoveDef { name, id, deeds }
}

const fn fixed(power: Power, stacks: Scaled) -> (Power, Scaled, Scaled) {
    (power, stacks, stacks)
}

/// What most entries leave as it is.
const PLAIN: EnemyDef = EnemyDef {
    name: "",
    id: "",
    rank: Rank::Normal,
    hp: [(1, 1); 2],
    powers: &[],
    memory: Memory::None,
    splits: false,
    moves: &[],
    decide: |_| always(Stunned),
};

const LOUSE: EnemyDef = EnemyDef {
    powers: &[(Power::CurlUp, n(3).from(7, 4).from(17, 9), n(7).from(7, 8).from(17, 12))],
    memory: Memory::BiteDamage(n(5).from(2, 6), n(7).from(2, 8)),
    ..PLAIN
};

const BIG_SLIME: EnemyDef =
    EnemyDef { powers: &[fixed(Power::Split, n(1))], splits: true, ..PLAIN };

/// Hexaghost's moves after Divider.
pub(crate) const CYCLE: [EnemyMove; 7] = [Sear, Tackle, Sear, Inflame, Tackle, Sear, Inferno];

fn louse(mind: Mind, other: EnemyMove) -> Odds {
    match mind {
        _ if mind.tired_of(other) => always(Bite),
        _ if mind.twice(Bite) => always(other),
        _ => odds([(Bite, 75), (other, 25)]),
    }
}

fn spike_slime(mind: Mind) -> Odds {
    match mind {
        _ if mind.tired_of(Lick) => always(FlameTackle),
        _ if mind.twice(FlameTackle) => always(Lick),
        _ => odds([(FlameTackle, 30), (Lick, 70)]),
    }
}

/// A medium or a large acid slime below ascension 17.
fn acid_slime(mind: Mind) -> Odds {
    match mind {
        _ if mind.twice(CorrosiveSpit) => odds([(Tackle, 55), (Lick, 45)]),
        _ if mind.just(Tackle) => odds([(CorrosiveSpit, 46), (Lick, 54)]),
        _ if mind.twice(Lick) => odds([(CorrosiveSpit, 42), (Tackle, 58)]),
        _ => odds([(CorrosiveSpit, 30), (Tackle, 40), (Lick, 30)]),
    }
}

table! {
    /// A kind of enemy.
    EnemyKind, "enemy", EnemyDef;

    AcidSlimeL => EnemyDef {
        name: "Acid Slime (L)",
        id: "AcidSlime_L",
        hp: [(65, 69), (68, 72)],
        moves: &[
            act(CorrosiveSpit, 1, &[Hit(n(11).from(2, 12), 1), Litter(CardId::Slimed, n(2))]),
            act(Tackle, 2, &[Hit(n(16).from(2, 18), 1)]),
            act(Lick, 4, &[Debuff(Weak, n(2))]),
            act(Split, 3, &[SplitInto(EnemyKind::AcidSlimeM, EnemyKind::AcidSlimeM)]),
        ],
        decide: |mind| match mind {
            _ if mind.ascension < 17 => acid_slime(mind),
            _ if mind.twice(CorrosiveSpit) => odds([(Tackle, 54), (Lick, 46)]),
            _ if mind.twice(Tackle) => odds([(CorrosiveSpit, 58), (Lick, 42)]),
            _ if mind.just(Lick) => odds([(CorrosiveSpit, 52), (Tackle, 48)]),
            _ => odds([(CorrosiveSpit, 40), (Tackle, 30), (Lick, 30)]),
        },
        ..BIG_SLIME
    },
    AcidSlimeM => EnemyDef {
        name: "Acid Slime (M)",
        id: "AcidSlime_M",
        hp: [(28, 32), (29, 34)],
        moves: &[
            act(CorrosiveSpit, 1, &[Hit(n(7).from(2, 8), 1), Litter(CardId::Slimed, n(1))]),
            act(Tackle, 2, &[Hit(n(10).from(2, 12), 1)]),
            act(Lick, 4, &[Debuff(Weak, n(1))]),
        ],
        decide: |mind| match mind {
            _ if mind.ascension < 17 => acid_slime(mind),
            _ if mind.twice(CorrosiveSpit) => odds([(Tackle, 60), (Lick, 40)]),
            _ if mind.twice(Tackle) => odds([(CorrosiveSpit, 60), (Lick, 40)]),
            _ if mind.just(Lick) => odds([(CorrosiveSpit, 48), (Tackle, 52)]),
            _ => odds([(CorrosiveSpit, 40), (Tackle, 40), (Lick, 20)]),
        },
        ..PLAIN
    },
    AcidSlimeS => EnemyDef {
        name: "Acid Slime (S)",
        id: "AcidSlime_S",
        hp: [(8, 12), (9, 13)],
        moves: &[act(Tackle, 1, &[Hit(n(3).from(2, 4), 1)]), act(Lick, 2, &[Debuff(Weak, n(1))])],
        decide: |mind| match mind.last() {
            None if mind.ascension < 17 => odds([(Tackle, 1), (Lick, 1)]),
            Some(Lick) => always(Tackle),
            _ => always(Lick),
        },
        ..PLAIN
    },
    BlueSlaver => EnemyDef {
        name: "Blue Slaver",
        id: "SlaverBlue",
        hp: [(46, 50), (48, 52)],
        moves: &[
            act(Stab, 1, &[Hit(n(12).from(2, 13), 1)]),
            act(Rake, 4, &[Hit(n(7).from(2, 8), 1), Debuff(Weak, n(1).from(17, 2))]),
        ],
        decide: |mind| match mind {
            _ if mind.tired_of(Rake) => always(Stab),
            _ if mind.twice(Stab) => always(Rake),
            _ => odds([(Stab, 60), (Rake, 40)]),
        },
        ..PLAIN
    },
    Cultist => EnemyDef {
        name: "Cultist",
        id: "Cultist",
        hp: [(48, 54), (50, 56)],
        moves: &[
            act(Incantation, 3, &[Buff(Power::Ritual, n(3).from(2, 4).from(17, 5))]),
            act(DarkStrike, 1, &[Hit(n(6), 1)]),
        ],
        decide: |mind| always(if mind.first_turn() { Incantation } else { DarkStrike }),
        ..PLAIN
    },
    FatGremlin => EnemyDef {
        name: "Fat Gremlin",
        id: "GremlinFat",
        hp: [(13, 17), (14, 18)],
        moves: &[act(Smash, 2, &[
            Hit(n(4).from(2, 5), 1),
            Debuff(Weak, n(1)),
            Debuff(Frail, n(0).from(17, 1)),
        ])],
        decide: |_| always(Smash),
        ..PLAIN
    },
    FungiBeast => EnemyDef {
        name: "Fungi Beast",
        id: "FungiBeast",
        hp: [(22, 28), (24, 28)],
        powers: &[fixed(Power::SporeCloud, n(2))],
        moves: &[
            act(Bite, 1, &[Hit(n(6), 1)]),
            act(Grow, 2, &[Buff(Strength, n(3).from(2, 4).from(17, 5))]),
        ],
        decide: |mind| match mind {
            _ if mind.just(Grow) => always(Bite),
            _ if mind.twice(Bite) => always(Grow),
            _ => odds([(Bite, 60), (Grow, 40)]),
        },
        ..PLAIN
    },
    GreenLouse => EnemyDef {
        name: "Green Louse",
        id: "FuzzyLouseDefensive",
        hp: [(11, 17), (12, 18)],
        moves: &[act(Bite, 3, &[HitRemembered(1)]), act(SpitWeb, 4, &[Debuff(Weak, n(2))])],
        decide: |mind| louse(mind, SpitWeb),
        ..LOUSE
    },
    GremlinNob => EnemyDef {
        name: "Gremlin Nob",
        id: "GremlinNob",
        rank: Rank::Elite,
        hp: [(82, 86), (85, 90)],
        moves: &[
            act(Bellow, 3, &[Buff(Power::Enrage, n(2).from(18, 3))]),
            act(Rush, 1, &[Hit(n(14).from(3, 16), 1)]),
            act(SkullBash, 2, &[Hit(n(6).from(3, 8), 1), Debuff(Vulnerable, n(2))]),
        ],
        decide: |mind| match mind {
            _ if mind.first_turn() => always(Bellow),
            _ if mind.ascension >= 18 && mind.history.contains(&Some(SkullBash)) => always(Rush),
            _ if mind.ascension >= 18 || mind.twice(Rush) => always(SkullBash),
            _ => odds([(Rush, 67), (SkullBash, 33)]),
        },
        ..PLAIN
    },
    GremlinWizard => EnemyDef {
        name: "Gremlin Wizard",
        id: "GremlinWizard",
        hp: [(21, 25), (22, 26)],
        memory: Memory::Charge,
        moves: &[
            act(Charging, 2, &[CountToThree(UltimateBlast)]),
            act(UltimateBlast, 1, &[Hit(n(25).from(2, 30), 1)]),
        ],
        decide: |mind| match mind.last() {
            Some(UltimateBlast) if mind.ascension >= 17 => always(UltimateBlast),
            _ => always(Charging),
        },
        ..PLAIN
    },
    Hexaghost => EnemyDef {
        name: "Hexaghost",
        id: "Hexaghost",
        rank: Rank::Boss,
        hp: [(250, 250), (264, 264)],
        memory: Memory::Cycle,
        moves: &[
            act(Activate, 5, &[Measure]),
            act(Divider, 1, &[HitRemembered(6), Remember(0)]),
            act(Sear, 4, &[Hit(n(6), 1), Litter(CardId::Burn, n(1).from(19, 2)), Count]),
            act(Tackle, 2, &[Hit(n(5).from(4, 6), 2), Count]),
            act(Inflame, 3, &[Guard(n(12)), Buff(Strength, n(2).from(19, 3)), Count]),
            act(Inferno, 6, &[
                Hit(n(2).from(4, 3), 6),
                StokeBurns,
                Litter(CardId::Burn, n(3)),
                Remember(0),
            ]),
        ],
        decide: |mind| match mind.last() {
            None => always(Activate),
            Some(Activate) => always(Divider),
            _ => always(CYCLE[mind.memory as usize % CYCLE.len()]),
        },
        ..PLAIN
    },
    JawWorm => EnemyDef {
        name: "Jaw Worm",
        id: "JawWorm",
        hp: [(40, 44), (42, 46)],
        moves: &[
            act(Chomp, 1, &[Hit(n(11).from(2, 12), 1)]),
            act(Bellow, 2, &[Buff(Strength, n(3).from(2, 4).from(17, 5)), Guard(n(6).from(17, 9))]),
            act(Thrash, 3, &[Hit(n(7), 1), Guard(n(5))]),
        ],
        decide: |mind| match mind.last() {
            None => always(Chomp),
            Some(Chomp) => odds([(Bellow, 590_625), (Thrash, 409_375)]),
            Some(Bellow) => odds([(Chomp, 4372), (Thrash, 5628)]),
            _ if mind.twice(Thrash) => odds([(Chomp, 3571), (Bellow, 6429)]),
            _ => odds([(Chomp, 25), (Bellow, 45), (Thrash, 30)]),
        },
        ..PLAIN
    },
    Lagavulin => EnemyDef {
        name: "Lagavulin",
        id: "Lagavulin",
        rank: Rank::Elite,
        hp: [(109, 111), (112, 115)],
        powers: &[fixed(Power::Metallicize, n(8))],
        memory: Memory::TurnsSlept,
        moves: &[
            act(Sleep, 5, &[Doze(Attack)]),
            act(Stunned, 4, &[]),
            act(Attack, 3, &[Hit(n(18).from(3, 20), 1)]),
            act(SiphonSoul, 1, &[
                Debuff(Dexterity, n(-1).from(18, -2)),
                Debuff(Strength, n(-1).from(18, -2)),
            ]),
        ],
        decide: |mind| match mind.last() {
            None | Some(Sleep) => always(Sleep),
            _ if mind.twice(Attack) => always(SiphonSoul),
            _ => always(Attack),
        },
        ..PLAIN
    },
    Looter => EnemyDef {
        name: "Looter",
        id: "Looter",
        hp: [(44, 48), (46, 50)],
        powers: &[fixed(Power::Thievery, n(15).from(17, 20))],
        moves: &[
            act(Mug, 1, &[Hit(n(10).from(2, 11), 1)]),
            act(Lunge, 4, &[Hit(n(12).from(2, 14), 1)]),
            act(SmokeBomb, 2, &[Guard(n(6))]),
            act(Escape, 3, &[Leave]),
        ],
        decide: |mind| match mind.last() {
            Some(Lunge) => always(SmokeBomb),
            Some(SmokeBomb) => always(Escape),
            _ if mind.twice(Mug) => odds([(Lunge, 1), (SmokeBomb, 1)]),
            _ => always(Mug),
        },
        ..PLAIN
    },
    MadGremlin => EnemyDef {
        name: "Mad Gremlin",
        id: "GremlinWarrior",
        hp: [(20, 24), (21, 25)],
        powers: &[fixed(Power::Angry, n(1).from(17, 2))],
        moves: &[act(Scratch, 1, &[Hit(n(4).from(2, 5), 1)])],
        decide: |_| always(Scratch),
        ..PLAIN
    },
    RedLouse => EnemyDef {
        name: "Red Louse",
        id: "FuzzyLouseNormal",
        hp: [(10, 15), (11, 16)],
        moves: &[
            act(Bite, 3, &[HitRemembered(1)]),
            act(Grow, 4, &[Buff(Strength, n(3).from(17, 4))]),
        ],
        decide: |mind| louse(mind, Grow),
        ..LOUSE
    },
    RedSlaver => EnemyDef {
        name: "Red Slaver",
        id: "SlaverRed",
        hp: [(46, 50), (48, 52)],
        memory: Memory::UsedEntangle,
        moves: &[
            act(Stab, 1, &[Hit(n(13).from(2, 14), 1)]),
            act(Entangle, 2, &[Debuff(Power::Entangled, n(1)), Remember(1)]),
            act(Scrape, 3, &[Hit(n(8).from(2, 9), 1), Debuff(Vulnerable, n(1).from(17, 2))]),
        ],
        decide: |mind| {
            let usual = if mind.tired_of(Scrape) { Stab } else { Scrape };
            match mind {
                _ if mind.first_turn() => always(Stab),
                _ if mind.memory == 0 => odds([(usual, 75), (Entangle, 25)]),
                _ if usual == Stab || mind.twice(Stab) => always(usual),
                _ => odds([(Scrape, 55), (Stab, 45)]),
            }
        },
        ..PLAIN
    },
    Sentry => EnemyDef {
        name: "Sentry",
        id: "Sentry",
        rank: Rank::Elite,
        hp: [(38, 42), (39, 45)],
        powers: &[fixed(Power::Artifact, n(1))],
        moves: &[
            act(Bolt, 3, &[Litter(CardId::Dazed, n(2).from(18, 3))]),
            act(Beam, 4, &[Hit(n(9).from(3, 10), 1)]),
        ],
        decide: |mind| match mind.last() {
            Some(Bolt) => always(Beam),
            None if mind.place % 2 == 1 => always(Beam),
            _ => always(Bolt),
        },
        ..PLAIN
    },
    ShieldGremlin => EnemyDef {
        name: "Shield Gremlin",
        id: "GremlinTsundere",
        hp: [(12, 15), (13, 17)],
        moves: &[
            act(Protect, 1, &[Shield(n(7).from(7, 8).from(17, 11), ShieldBash)]),
            act(ShieldBash, 2, &[Hit(n(6).from(2, 8), 1)]),
        ],
        decide: |mind| always(mind.last().unwrap_or(Protect)),
        ..PLAIN
    },
    SlimeBoss => EnemyDef {
        name: "Slime Boss",
        id: "SlimeBoss",
        rank: Rank::Boss,
        hp: [(140, 140), (150, 150)],
        moves: &[
            act(GoopSpray, 4, &[Litter(CardId::Slimed, n(3).from(19, 5))]),
            act(Preparing, 2, &[]),
            act(Slam, 1, &[Hit(n(35).from(4, 38), 1)]),
            act(Split, 3, &[SplitInto(EnemyKind::SpikeSlimeL, EnemyKind::AcidSlimeL)]),
        ],
        decide: |mind| match mind.last() {
            Some(GoopSpray) => always(Preparing),
            Some(Preparing) => always(Slam),
            _ => always(GoopSpray),
        },
        ..BIG_SLIME
    },
    SneakyGremlin => EnemyDef {
        name: "Sneaky Gremlin",
        id: "GremlinThief",
        hp: [(10, 14), (11, 15)],
        moves: &[act(Puncture, 1, &[Hit(n(9).from(2, 10), 1)])],
        decide: |_| always(Puncture),
        ..PLAIN
    },
    SpikeSlimeL => EnemyDef {
        name: "Spike Slime (L)",
        id: "SpikeSlime_L",
        hp: [(64, 70), (67, 73)],
        moves: &[
            act(FlameTackle, 1, &[Hit(n(16).from(2, 18), 1), Litter(CardId::Slimed, n(2))]),
            act(Lick, 4, &[Debuff(Frail, n(2).from(17, 3))]),
            act(Split, 3, &[SplitInto(EnemyKind::SpikeSlimeM, EnemyKind::SpikeSlimeM)]),
        ],
        decide: spike_slime,
        ..BIG_SLIME
    },
    SpikeSlimeM => EnemyDef {
        name: "Spike Slime (M)",
        id: "SpikeSlime_M",
        hp: [(28, 32), (29, 34)],
        moves: &[
            act(FlameTackle, 1, &[Hit(n(8).from(2, 10), 1), Litter(CardId::Slimed, n(1))]),
            act(Lick, 4, &[Debuff(Frail, n(1))]),
        ],
        decide: spike_slime,
        ..PLAIN
    },
    SpikeSlimeS => EnemyDef {
        name: "Spike Slime (S)",
        id: "SpikeSlime_S",
        hp: [(10, 14), (11, 15)],
        moves: &[act(Tackle, 1, &[Hit(n(5).from(2, 6), 1)])],
        decide: |_| always(Tackle),
        ..PLAIN
    },
    TheGuardian => EnemyDef {
        name: "The Guardian",
        id: "TheGuardian",
        rank: Rank::Boss,
        hp: [(240, 240), (250, 250)],
        powers: &[fixed(Power::ModeShift, n(30).from(9, 35).from(19, 40))],
        memory: Memory::NextModeShift,
        moves: &[
            act(ChargingUp, 6, &[Guard(n(9))]),
            act(FierceBash, 2, &[Hit(n(32).from(4, 36), 1)]),
            act(VentSteam, 7, &[Debuff(Weak, n(2)), Debuff(Vulnerable, n(2))]),
            act(Whirlwind, 5, &[Hit(n(5), 4)]),
            act(DefensiveMode, 1, &[Buff(Power::SharpHide, n(3).from(19, 4))]),
            act(RollAttack, 3, &[Hit(n(9).from(4, 10), 1)]),
            act(TwinSlam, 4, &[Hit(n(8), 2), Uncurl]),
        ],
        decide: |mind| match mind.last() {
            Some(ChargingUp) => always(FierceBash),
            Some(FierceBash) => always(VentSteam),
            Some(VentSteam | TwinSlam) => always(Whirlwind),
            Some(DefensiveMode) => always(RollAttack),
            Some(RollAttack) => always(TwinSlam),
            _ => always(ChargingUp),
        },
        ..PLAIN
    },
}

game_ids!(EnemyKind);
