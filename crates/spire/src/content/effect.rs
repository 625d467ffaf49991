//! The vocabulary in which cards, powers, relics and potions say what they do.

use serde::{Deserialize, Serialize};

use crate::{Card, CardId, CardKind, Move, Pile, Power, Rarity};

/// One step of a card, a power, a relic or a potion.
///
/// Its numbers come in pairs: plain and upgraded, or for a potion without and with Sacred Bark.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    pub(crate) op: Op,
    pub(crate) amount: [i16; 2],
    pub(crate) times: Times,
}

/// How often an effect happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Times {
    Fixed([u8; 2]),
    /// Once for each energy spent.
    X,
    /// Once for each card that the effect before it exhausted.
    PerExhausted,
}

/// What an effect does with its amount.
///
/// A `pending` position spells out the steps that wait for its choice, so the names are part of
/// the link format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Op {
    // Attacks, which Strength, Weak and Vulnerable change.
    Attack,
    AttackAll,
    AttackRandom,
    // Damage that nothing changes.
    Damage,
    DamageAll,
    DamageRandom,
    /// Heals the HP that the attack before it took.
    Drain,
    /// Happens if the attack before it killed.
    OnKill(Spoils),
    /// Raises the damage of the card being played.
    Grow,

    Block,
    DoubleBlock,
    Energy,
    Heal,
    HealPercent,
    MaxHp,
    LoseHp,
    /// Loses the HP that Combust costs.
    Smoulder,
    /// Damage from the player's own card, which Block stops.
    Hurt,
    /// Damage from an enemy's power, which Block stops.
    Sting,

    /// Gives the player a power.
    Gain(Power),
    DoubleStrength,
    Cleanse,
    /// Gives the target a power.
    Give(Power),
    GiveAll(Power),
    /// Takes the target's Strength until its turn ends.
    Shackle,
    /// Brings every enemy down to a percentage of its maximum HP, and to at least 1.
    CutHp,
    EnemyBlock,
    ShiftMode,

    Draw,
    Reshuffle,
    Make(CardId, Pile),
    /// Puts a copy of the card being played in the discard pile.
    Replicate,
    Conjure(Pool, Gift),
    Pick(Pick),
    /// Shows three different cards to pick from.
    Offer(Pool, Pick),
    ExhaustRandom,
    ExhaustHand,
    ExhaustNonAttacks,
    UpgradeRandom,
    UpgradeHand,
    UpgradeAll,
    FreeRandom(Span),
    CapCosts(Span),
    RandomiseCosts,
    FetchAttacks,
    PlayTop {
        exhaust: bool,
    },
    Brew,
    Flee,

    // Steps of the rules themselves, which no table entry uses.
    /// Plays a card that is in no pile, free.
    Autoplay {
        card: Card,
        exhaust: bool,
    },
    /// Plays a card again; the amount is its X.
    Echo(Card),
    /// Sends a played card to its pile.
    Finish {
        card: Card,
        exhaust: bool,
    },
    DiscardHand,
    PassTurn,
    DropEnemyBlock,
    /// The rest of a turn's end that a choice interrupted.
    EndTurn,
}

/// What a killing blow earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Spoils {
    MaxHp,
    Gold,
    Growth,
}

/// How long a change of cost lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Span {
    Turn,
    Fight,
}

/// The cards that can be made at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Pool {
    Ironclad,
    Attacks,
    Skills,
    Powers,
    Colourless,
}

impl Pool {
    /// Starter cards and cards that heal are never made at random.
    pub(crate) fn holds(self, id: CardId) -> bool {
        let def = id.def();
        let findable = matches!(def.rarity, Rarity::Common | Rarity::Uncommon | Rarity::Rare);
        let suits = match self {
            Pool::Ironclad | Pool::Colourless => true,
            Pool::Attacks => def.kind == CardKind::Attack,
            Pool::Skills => def.kind == CardKind::Skill,
            Pool::Powers => def.kind == CardKind::Power,
        };
        findable && suits && !def.heals && def.colourless == (self == Pool::Colourless)
    }
}

/// How a card made at random arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Gift {
    /// In hand.
    Plain,
    /// In hand, free this turn.
    Free,
    /// In hand, upgraded and free this turn.
    FreeUpgraded,
    /// In the draw pile, free for the fight.
    Shuffled,
}

/// A choice of cards, named for what becomes of the chosen one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Pick {
    /// A card in hand is upgraded (Armaments).
    Upgrade,
    /// A card in hand is exhausted (True Grit+, Burning Pact).
    Exhaust,
    /// Several cards in hand may be exhausted (Purity, Elixir).
    ExhaustAny,
    /// An attack or a power in hand is copied (Dual Wield).
    Copy,
    /// A card in hand goes on top of the draw pile (Warcry).
    PutOnTop,
    /// A card in hand goes under the draw pile, free until played (Forethought).
    PutUnder,
    /// Several may (Forethought+).
    PutUnderAny,
    /// Several cards in hand may be discarded and replaced (Gambling Chip).
    Gamble,
    /// A discarded card goes on top of the draw pile (Headbutt).
    Recover,
    /// A discarded card returns to hand, free this turn (Liquid Memories).
    Recall,
    /// An exhausted card returns to hand (Exhume).
    Exhume,
    /// An attack comes from the draw pile (Secret Weapon).
    FetchAttack,
    /// A skill comes from the draw pile (Secret Technique).
    FetchSkill,
    /// An offered card comes to hand, free this turn (Discovery).
    Discover,
    /// The same, unless the offer is declined (Attack Potion).
    DiscoverOrSkip,
    /// An offered card comes to hand (Toolbox).
    Take,
    /// An offered card may be shuffled into the draw pile (Nilry's Codex).
    ShuffleIn,
}

impl Pick {
    /// Whether the player says when enough cards are chosen.
    pub(crate) const fn needs_confirming(self) -> bool {
        matches!(self, Pick::ExhaustAny | Pick::PutUnderAny | Pick::Gamble)
    }

    /// The move that ends the choice without a card, if there is one.
    pub const fn closing_move(self) -> Option<Move> {
        match self {
            Pick::DiscoverOrSkip | Pick::ShuffleIn => Some(Move::Skip),
            _ if self.needs_confirming() => Some(Move::Confirm),
            _ => None,
        }
    }

    /// Whether the cards to choose from are new ones.
    pub(crate) const fn is_offer(self) -> bool {
        matches!(self, Pick::Discover | Pick::DiscoverOrSkip | Pick::Take | Pick::ShuffleIn)
    }
}

impl Op {
    #[inline]
    pub(crate) const fn is_attack(self) -> bool {
        matches!(self, Op::Attack | Op::AttackAll | Op::AttackRandom)
    }

    pub(crate) const fn needs_target(self) -> bool {
        matches!(self, Op::Attack | Op::Damage | Op::Give(_) | Op::Shackle)
    }

    /// Whether it can lead to a card that the position does not hold yet.
    pub(crate) const fn invents_cards(self) -> bool {
        matches!(self, Op::Conjure(..) | Op::Offer(..) | Op::Brew | Op::Gain(Power::Magnetism))
    }

    /// The effect with an amount for the plain version and one for the upgraded.
    pub(crate) const fn by(self, plain: i16, upgraded: i16) -> Effect {
        Effect { op: self, amount: [plain, upgraded], times: Times::Fixed([1, 1]) }
    }

    /// The effect with the same amount in both versions.
    pub(crate) const fn of(self, amount: i16) -> Effect {
        self.by(amount, amount)
    }

    /// The effect of an operation that needs no amount.
    pub(crate) const fn once(self) -> Effect {
        self.of(1)
    }
}

impl Effect {
    pub(crate) const fn times(self, plain: u8, upgraded: u8) -> Self {
        self.repeated(Times::Fixed([plain, upgraded]))
    }

    pub(crate) const fn repeated(self, times: Times) -> Self {
        Self { times, ..self }
    }

    pub(crate) const fn plain_only(self) -> Self {
        self.times(1, 0)
    }

    pub(crate) const fn upgraded_only(self) -> Self {
        self.repeated(Times::Fixed([0, 1]))
    }

    /// Whether a version (0 plain, 1 upgraded) has this effect at all.
    pub(crate) const fn applies(&self, version: usize) -> bool {
        !matches!(self.times, Times::Fixed(times) if times[version] == 0)
    }
}

/// The choice that can be named along with a move: one card, picked before any card is drawn.
pub(crate) const fn early_pick(effects: &[Effect], version: usize) -> Option<Pick> {
    let mut index = 0;
    while index < effects.len() {
        match effects[index].op {
            _ if !effects[index].applies(version) => {}
            Op::Draw => return None,
            Op::Pick(pick) if !pick.needs_confirming() => return Some(pick),
            _ => {}
        }
        index += 1;
    }
    None
}
