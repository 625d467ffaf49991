//! An effect as a sentence.

use super::count;
use crate::content::effect::{Effect, Gift, Op, Pool, Span, Spoils, Times};
use crate::{Pick, Pile, Power, limits};

/// The numbers to put in.
#[derive(Clone, Copy)]
pub(super) struct Wording<'a> {
    version: usize,
    /// An attack's damage as it stands; `None` for the printed one.
    pub(super) damage: Option<i32>,
    /// The same for Block.
    pub(super) block: Option<i32>,
    /// What to say after an attack's damage.
    pub(super) bonus: &'a str,
}

impl Wording<'_> {
    pub(super) fn new(version: usize) -> Self {
        Self { version, damage: None, block: None, bonus: "" }
    }

    pub(super) fn sentences(self, effects: &[Effect]) -> String {
        let effects = effects.iter().filter(|effect| effect.applies(self.version));
        effects.filter_map(|effect| self.sentence(effect)).collect::<Vec<_>>().join(" ")
    }

    fn sentence(self, effect: &Effect) -> Option<String> {
        let printed = effect.amount[self.version].into();
        let amount = match effect.op {
            op if op.is_attack() => self.damage.unwrap_or(printed),
            Op::Block => self.block.unwrap_or(printed),
            Op::Conjure(..) if printed == 0 => return None,
            _ => printed,
        };
        let times = match effect.times {
            Times::Fixed(times) => match times[self.version] {
                1 => String::new(),
                2 => " twice".into(),
                times => format!(" {times} times"),
            },
            Times::X if !effect.op.is_attack() => ", for each energy spent".into(),
            Times::X => " X times".into(),
            Times::PerExhausted => " for each".into(),
        };
        let bonus = if effect.op.is_attack() { self.bonus } else { "" };
        Some(format!("{}{times}{bonus}.", phrase(effect.op, amount)?))
    }
}

fn phrase(op: Op, n: i32) -> Option<String> {
    Some(match op {
        Op::Attack | Op::Damage => format!("Deal {n} damage"),
        Op::AttackAll | Op::DamageAll => format!("Deal {n} damage to every enemy"),
        Op::AttackRandom | Op::DamageRandom => format!("Deal {n} damage to a random enemy"),
        Op::Drain => "Heal all the HP that it takes".into(),
        Op::OnKill(Spoils::MaxHp) => format!("If it kills, gain {n} maximum HP"),
        Op::OnKill(Spoils::Gold) => format!("If it kills, gain {n} gold"),
        Op::OnKill(Spoils::Growth) => format!("If it kills, it deals {n} more from then on"),
        Op::Grow => format!("Each play adds {n} for this fight"),
        Op::Block => format!("Gain {n} Block"),
        Op::DoubleBlock => "Gain as much Block as you have".into(),
        Op::Energy if n < 0 => format!("Lose {} energy", -n),
        Op::Energy => format!("Gain {n} energy"),
        Op::Heal => format!("Heal {n} HP"),
        Op::HealPercent => format!("Heal {n}% of your maximum HP"),
        Op::MaxHp => format!("Gain {n} maximum HP"),
        Op::LoseHp => format!("Lose {n} HP"),
        Op::Hurt | Op::Sting => format!("Take {n} damage"),
        Op::Gain(power) if n < 0 => format!("Lose {} {power}", -n),
        Op::Gain(Power::Confused) => "Become Confused: each card you draw costs 0 to 3".into(),
        Op::Gain(power) if power.def().keyword => format!("Gain {n} {power}"),
        Op::Gain(power) => Power::text(power, n).trim_end_matches('.').into(),
        Op::DoubleStrength => "Gain as much Strength as you have".into(),
        Op::Cleanse => "Lose all your debuffs".into(),
        Op::Give(power) if n < 0 => format!("Sap {} {power}", -n),
        Op::Give(power) if power.is_debuff(n) => format!("Inflict {n} {power}"),
        Op::GiveAll(power) if power.is_debuff(n) => format!("Inflict {n} {power} on every enemy"),
        Op::Give(power) => format!("Give it {n} {power}"),
        Op::GiveAll(power) => format!("Give every enemy {n} {power}"),
        Op::Shackle => format!("Sap {n} Strength for this turn"),
        Op::CutHp if n == 0 => "Bring every enemy down to 1 HP".into(),
        Op::CutHp => format!("Bring every enemy down to {n}% of its HP"),
        Op::Brew => "Fill your empty slots with random potions".into(),
        Op::Flee => "Leave the fight, unless it is with a boss".into(),
        _ => return card_phrase(op, n),
    })
}

fn card_phrase(op: Op, n: i32) -> Option<String> {
    Some(match op {
        Op::Draw => format!("Draw {}", count(n, "card")),
        Op::Reshuffle => "Shuffle your discards into your draw pile".into(),
        Op::Make(id, pile) => format!("Put {} {}", count(n, id.name()), pile.destination()),
        Op::Replicate => format!("Put a copy of this {}", Pile::Discard.destination()),
        Op::Conjure(pool, gift) => {
            let (upgraded, ending) = match gift {
                Gift::Plain => ("", "into your hand"),
                Gift::Free => ("", "into your hand, free this turn"),
                Gift::FreeUpgraded => ("upgraded ", "into your hand, free this turn"),
                Gift::Shuffled => ("", "into your draw pile, free for this fight"),
            };
            format!("Put {} {ending}", count(n, &format!("random {upgraded}{}", noun(pool))))
        }
        Op::Pick(kind) => pick(kind, n),
        Op::Offer(pool, kind) => {
            format!("Choose one of 3 random {}s {}", noun(pool), fate(kind, n))
        }
        Op::ExhaustRandom => "Exhaust a random card in hand".into(),
        Op::ExhaustHand => "Exhaust every card in hand".into(),
        Op::ExhaustNonAttacks => "Exhaust every card in hand but attacks".into(),
        Op::UpgradeRandom => "Upgrade a random card in hand".into(),
        Op::UpgradeHand => "Upgrade every card in hand".into(),
        Op::UpgradeAll => "Upgrade every card you have".into(),
        Op::FreeRandom(span) => format!("Make a random card in hand free {}", lasting(span)),
        Op::CapCosts(span) => format!("Cut each cost in hand to {n} {}", lasting(span)),
        Op::RandomiseCosts => "Give each card in hand a random cost from 0 to 3".into(),
        Op::FetchAttacks => format!("Take {} from your draw pile", count(n, "random attack")),
        Op::PlayTop { exhaust } => {
            let ending = if exhaust { ", then exhaust it" } else { "" };
            format!("Play {} off the top of your draw pile{ending}", count(n, "card"))
        }
        _ => return None,
    })
}

pub(super) fn pick(pick: Pick, n: i32) -> String {
    let several = if n >= limits::HAND as i32 {
        "any cards".into()
    } else {
        format!("up to {}", count(n, "card"))
    };
    match pick {
        Pick::Upgrade => "Upgrade a card in hand".into(),
        Pick::Exhaust => "Exhaust a card in hand".into(),
        Pick::ExhaustAny => format!("Exhaust {several} in hand"),
        Pick::Copy if n == 1 => "Copy an attack or a power in hand".into(),
        Pick::Copy => format!("Make {n} copies of an attack or a power in hand"),
        Pick::PutOnTop => "Put a card from hand on top of your draw pile".into(),
        Pick::PutUnder => "Put a card from hand under your draw pile, free until played".into(),
        Pick::PutUnderAny => {
            "Put any cards from hand under your draw pile, free until played".into()
        }
        Pick::Gamble => "Discard any cards, then draw as many".into(),
        Pick::Recover => "Put a discarded card on top of your draw pile".into(),
        Pick::Recall => "Take back a discarded card, free this turn".into(),
        Pick::Exhume => "Take back an exhausted card".into(),
        Pick::FetchAttack => "Take an attack from your draw pile".into(),
        Pick::FetchSkill => "Take a skill from your draw pile".into(),
        Pick::Discover | Pick::DiscoverOrSkip | Pick::Take | Pick::ShuffleIn => {
            "Choose a card".into()
        }
    }
}

/// What becomes of a card that is chosen from an offer.
pub(super) fn fate(pick: Pick, copies: i32) -> String {
    let copies = if copies > 1 { format!(" ({copies} copies)") } else { String::new() };
    match pick {
        Pick::ShuffleIn => format!("to shuffle into your draw pile{copies}"),
        Pick::Take => format!("for your hand{copies}"),
        _ => format!("for your hand{copies}, free this turn"),
    }
}

fn noun(pool: Pool) -> &'static str {
    match pool {
        Pool::Ironclad => "card",
        Pool::Attacks => "attack",
        Pool::Skills => "skill",
        Pool::Powers => "power",
        Pool::Colourless => "colourless card",
    }
}

fn lasting(span: Span) -> &'static str {
    match span {
        Span::Turn => "this turn",
        Span::Fight => "for this fight",
    }
}
