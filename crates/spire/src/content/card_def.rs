//! The shape of an entry in the table of cards.

use serde::Serialize;

use super::effect::{Effect, Op, Pick, early_pick};

/// A card's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CardKind {
    /// Deals damage.
    Attack,
    /// Does anything else.
    Skill,
    /// Leaves the piles when played.
    Power,
    /// Clutter that lasts for the fight.
    Status,
    /// Clutter that stays in the deck.
    Curse,
    /// Holds the place of a card that is not modelled.
    Unknown,
}

/// How often the game offers a card or a potion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    /// In the starter deck.
    Basic,
    /// Often.
    Common,
    /// Less often.
    Uncommon,
    /// Seldom.
    Rare,
    /// Never as a reward: statuses, curses and the cards of events.
    Special,
}

/// The cost of a card that spends all energy.
pub(crate) const X: u8 = 14;
/// The cost of a card that cannot be played.
pub(crate) const UNPLAYABLE: u8 = 15;

/// Yes-or-no facts about a card, as bits, so that a whole pile can be asked at once.
pub(crate) mod traits {
    pub(crate) const EXHAUSTS: u16 = 1;
    pub(crate) const ETHEREAL: u16 = 1 << 1;
    pub(crate) const INNATE: u16 = 1 << 2;
    pub(crate) const TARGETED: u16 = 1 << 3;
    pub(crate) const STRIKE: u16 = 1 << 4;
    /// Acts when it is in hand as the turn ends.
    pub(crate) const ACTS_AT_TURN_END: u16 = 1 << 5;
    /// Acts when it is in hand as another card is played.
    pub(crate) const ACTS_ON_PLAY: u16 = 1 << 6;
    pub(crate) const ACTS_WHEN_DRAWN: u16 = 1 << 7;
    /// Allows three cards a turn while it is in hand.
    pub(crate) const LIMITS_PLAYS: u16 = 1 << 8;
    /// Costs 1 less each time that the player loses HP.
    pub(crate) const FEEDS_ON_PAIN: u16 = 1 << 9;
    pub(crate) const INVENTS_CARDS: u16 = 1 << 10;
    /// Can be played only if its condition holds.
    pub(crate) const CONDITIONAL: u16 = 1 << 11;
    /// The traits for which the rules must look through the piles.
    pub(crate) const WATCHED: u16 = ETHEREAL
        | ACTS_AT_TURN_END
        | ACTS_ON_PLAY
        | ACTS_WHEN_DRAWN
        | LIMITS_PLAYS
        | FEEDS_ON_PAIN
        | INVENTS_CARDS
        | CONDITIONAL;
}

/// What is added to a card's printed damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bonus {
    None,
    Block,
    DrawPile,
    /// Strength counts this many times.
    Strength([u8; 2]),
    /// This much for each Strike card.
    Strikes([u8; 2]),
    /// What the card has gained in play.
    Growth,
    /// 4 for the first upgrade, 5 for the second, and so on without end.
    Upgrades,
}

/// Something that must hold as a card is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    TargetVulnerable,
    TargetAttacking,
    NoAttackInHand,
    OnlyAttacksInHand,
    InDrawPile(CardKind),
}

/// When a card acts without being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Drawn,
    Exhausted,
    OtherCardPlayed,
    /// In hand as the turn ends. It then goes to the discard pile, even with Runic Pyramid.
    TurnEnd,
    /// The same, with its amount multiplied by the number of cards in hand.
    TurnEndPerCard,
}

/// A card. Pairs hold the plain and the upgraded version.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CardDef {
    pub(crate) name: &'static str,
    pub(crate) id: &'static str,
    pub(crate) kind: CardKind,
    pub(crate) rarity: Rarity,
    pub(crate) colourless: bool,
    pub(crate) heals: bool,
    pub(crate) cost: [u8; 2],
    pub(crate) traits: [u16; 2],
    pub(crate) effects: &'static [Effect],
    /// The printed damage of its attack.
    pub(crate) damage: [i16; 2],
    pub(crate) bonus: Bonus,
    pub(crate) early_pick: [Option<Pick>; 2],
    pub(crate) requires: Option<Condition>,
    pub(crate) rider: Option<(Condition, &'static [Effect])>,
    pub(crate) reaction: Option<(Moment, &'static [Effect])>,
}

pub(super) const fn card(name: &'static str, kind: CardKind, rarity: Rarity, cost: u8) -> CardDef {
    CardDef {
        name,
        id: name,
        kind,
        rarity,
        colourless: false,
        heals: false,
        cost: [cost; 2],
        traits: [0; 2],
        effects: &[],
        damage: [0; 2],
        bonus: Bonus::None,
        early_pick: [None; 2],
        requires: None,
        rider: None,
        reaction: None,
    }
}

impl CardDef {
    /// Sets what the card does when played, and all that follows from that.
    pub(super) const fn does(mut self, effects: &'static [Effect]) -> Self {
        self.effects = effects;
        self.early_pick = [early_pick(effects, 0), early_pick(effects, 1)];
        let mut index = 0;
        while index < effects.len() {
            let effect = &effects[index];
            if effect.op.is_attack() {
                self.damage = effect.amount;
            }
            if effect.op.needs_target() {
                self = self.with_in(traits::TARGETED, [effect.applies(0), effect.applies(1)]);
            }
            if effect.op.invents_cards() {
                self = self.with(traits::INVENTS_CARDS);
            }
            self.heals |= matches!(
                effect.op,
                Op::Heal | Op::Drain | Op::OnKill(super::effect::Spoils::MaxHp)
            );
            index += 1;
        }
        self
    }

    /// Adds effects that happen last, if `condition` held as the card was played.
    pub(super) const fn and_if(self, condition: Condition, effects: &'static [Effect]) -> Self {
        let targeted =
            matches!(condition, Condition::TargetVulnerable | Condition::TargetAttacking);
        Self { rider: Some((condition, effects)), ..self }.with_in(traits::TARGETED, [targeted; 2])
    }

    pub(super) const fn when(self, moment: Moment, effects: &'static [Effect]) -> Self {
        Self { reaction: Some((moment, effects)), ..self }.with(match moment {
            Moment::Drawn => traits::ACTS_WHEN_DRAWN,
            Moment::Exhausted => 0,
            Moment::OtherCardPlayed => traits::ACTS_ON_PLAY,
            Moment::TurnEnd | Moment::TurnEndPerCard => traits::ACTS_AT_TURN_END,
        })
    }

    pub(super) const fn requires(self, condition: Condition) -> Self {
        Self { requires: Some(condition), ..self }.with(traits::CONDITIONAL)
    }

    pub(super) const fn plus(self, bonus: Bonus) -> Self {
        Self { bonus, ..self }
    }

    pub(super) const fn id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    pub(super) const fn colourless(self) -> Self {
        Self { colourless: true, ..self }
    }

    pub(super) const fn upgraded_cost(self, cost: u8) -> Self {
        Self { cost: [self.cost[0], cost], ..self }
    }

    pub(super) const fn with(self, traits: u16) -> Self {
        self.with_in(traits, [true, true])
    }

    pub(super) const fn until_upgraded(self, traits: u16) -> Self {
        self.with_in(traits, [true, false])
    }

    pub(super) const fn once_upgraded(self, traits: u16) -> Self {
        self.with_in(traits, [false, true])
    }

    const fn with_in(mut self, traits: u16, [plain, upgraded]: [bool; 2]) -> Self {
        self.traits[0] |= if plain { traits } else { 0 };
        self.traits[1] |= if upgraded { traits } else { 0 };
        self
    }
}
