//! One card, with its upgrades and its own state.

use crate::content::card_def::{Bonus, CardDef, UNPLAYABLE, X, traits};
use crate::{CardId, CardKind, limits};

/// A card in a pile. Cards that behave alike are equal, and they sort by [`CardId`] first.
// From the top bit: id (8), upgraded (1), extra (14), cost (4), cost this turn (4), free once (1).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u32);

/// What a card costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cost {
    /// So much energy.
    Energy(u8),
    /// All energy.
    X,
    /// It cannot be played.
    Unplayable,
}

impl Cost {
    #[inline]
    pub(crate) const fn from_code(code: u8) -> Self {
        match code {
            X => Cost::X,
            UNPLAYABLE => Cost::Unplayable,
            energy => Cost::Energy(energy),
        }
    }
}

const ID: u32 = 24;
const UPGRADED: u32 = 23;
const EXTRA: u32 = 9;
const COST: u32 = 5;
const TURN_COST: u32 = 1;

impl Card {
    /// The highest cost that a card can be given.
    pub(crate) const MOST_COST: u8 = 9;

    /// The card as it is printed, not upgraded.
    pub const fn new(id: CardId) -> Self {
        Card((id as u32) << ID).set_cost(id.def().cost[0])
    }

    /// Which card it is.
    #[inline]
    pub const fn id(self) -> CardId {
        // A full table spares the check that the top byte is in range.
        static IDS: [CardId; 256] = {
            let mut ids = [CardId::Unknown; 256];
            ids.split_at_mut(CardId::ALL.len()).0.copy_from_slice(CardId::ALL);
            ids
        };
        IDS[(self.0 >> ID) as usize]
    }

    /// Its type.
    #[inline]
    pub const fn kind(self) -> CardKind {
        self.def().kind
    }

    /// How often it has been upgraded. Only Searing Blow goes past 1.
    pub const fn upgrades(self) -> i32 {
        let further = if matches!(self.def().bonus, Bonus::Upgrades) { self.extra() } else { 0 };
        self.version() as i32 + further
    }

    /// The damage that a Rampage or a Ritual Dagger has gained.
    pub(crate) const fn growth(self) -> i32 {
        if matches!(self.def().bonus, Bonus::Growth) { self.extra() } else { 0 }
    }

    /// Its own cost this turn. [`Position::cost`](crate::Position::cost) counts powers too.
    pub const fn cost(self) -> Cost {
        Cost::from_code(self.turn_cost())
    }

    /// The cost that is printed on this version of it.
    pub const fn printed_cost(self) -> Cost {
        Cost::from_code(self.def().cost[self.version()])
    }

    /// Whether it is played on one enemy.
    #[inline]
    pub(crate) const fn needs_target(self) -> bool {
        self.is(traits::TARGETED)
    }

    /// Whether Armaments or a campfire could upgrade it.
    pub const fn can_upgrade(self) -> bool {
        matches!(self.kind(), CardKind::Attack | CardKind::Skill | CardKind::Power)
            && (self.version() == 0 || matches!(self.def().bonus, Bonus::Upgrades))
    }

    /// The card upgraded once more, if it can be.
    #[must_use]
    pub fn upgraded(self) -> Self {
        match self.version() {
            _ if !self.can_upgrade() => self,
            0 => self.forged(),
            _ => self.with_extra(self.extra() + 1),
        }
    }

    /// The card with so many upgrades, as far as it can have them. A Burn can have one.
    #[must_use]
    pub fn with_upgrades(self, upgrades: i32) -> Self {
        match self.def().bonus {
            _ if upgrades < 1 => self,
            Bonus::Upgrades => self.forged().with_extra(upgrades.min(limits::NUMBER) - 1),
            _ if self.id() == CardId::Burn => self.forged(),
            _ => self.upgraded(),
        }
    }

    /// A Rampage or a Ritual Dagger that has gained so much damage; any other card as it is.
    #[must_use]
    pub(crate) fn with_growth(self, growth: i32) -> Self {
        if self.def().bonus == Bonus::Growth { self.with_extra(growth) } else { self }
    }

    /// The card with a cost for the rest of the fight. X costs and unplayable cards stay so.
    #[must_use]
    pub(crate) fn with_cost(self, cost: u8) -> Self {
        if self.has_number_cost() { self.set_cost(cost.min(Self::MOST_COST)) } else { self }
    }

    /// The card with a cost until the turn ends or it leaves the hand.
    #[must_use]
    pub fn with_cost_this_turn(self, cost: u8) -> Self {
        if self.has_number_cost() { self.set_turn_cost(cost.min(Self::MOST_COST)) } else { self }
    }

    #[inline]
    pub(crate) const fn def(self) -> &'static CardDef {
        self.id().def()
    }

    /// 0 if it is plain and 1 if it is upgraded: an index into its definition's pairs.
    #[inline]
    pub(crate) const fn version(self) -> usize {
        (self.0 >> UPGRADED & 1) as usize
    }

    #[inline]
    pub(crate) const fn traits(self) -> u16 {
        self.def().traits[self.version()]
    }

    /// Whether it has any of these [`traits`].
    #[inline]
    pub(crate) const fn is(self, traits: u16) -> bool {
        self.traits() & traits != 0
    }

    /// Growth, upgrades past the first, or which unmodelled card it stands for.
    #[inline]
    pub(crate) const fn extra(self) -> i32 {
        (self.0 >> EXTRA & 0x3FFF) as i32
    }

    pub(crate) fn with_extra(self, extra: i32) -> Self {
        Card(self.0 & !(0x3FFF << EXTRA) | (extra.clamp(0, limits::NUMBER) as u32) << EXTRA)
    }

    #[inline]
    pub(crate) const fn lasting_cost(self) -> u8 {
        (self.0 >> COST & 0xF) as u8
    }

    #[inline]
    pub(crate) const fn turn_cost(self) -> u8 {
        (self.0 >> TURN_COST & 0xF) as u8
    }

    #[inline]
    pub(crate) const fn has_number_cost(self) -> bool {
        self.lasting_cost() < X
    }

    /// Whether it is free the next time that it is played.
    #[inline]
    pub(crate) const fn is_free_once(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(crate) const fn free_once(self, free: bool) -> Self {
        Card(self.0 & !1 | free as u32)
    }

    /// The card as it is outside the hand, where a cost for this turn is forgotten.
    #[inline]
    pub(crate) const fn at_rest(self) -> Self {
        self.set_turn_cost(self.lasting_cost())
    }

    /// A test of whether so much energy pays for a card by its own cost, in one shift.
    #[inline]
    pub(crate) fn affordable(energy: i16) -> impl Fn(Card) -> bool + Copy {
        // A bit for each value of a card's last five: its cost this turn, and whether it is free.
        const X_COST: u32 = 0b11 << (2 * X);
        const FREE_ONCE: u32 = 0xAAAA_AAAA >> 2;
        let cheap = (4 << (2 * energy.min(Self::MOST_COST.into()))) - 1;
        move |card| (cheap | X_COST | FREE_ONCE) >> (card.0 & 31) & 1 == 1
    }

    /// The card with both of its costs lowered.
    pub(crate) fn cheaper(self, by: u8) -> Self {
        self.with_cost(self.lasting_cost().saturating_sub(by))
            .with_cost_this_turn(self.turn_cost().saturating_sub(by))
    }

    /// The upgraded version. A new printed cost replaces a changed one, but keeps a discount.
    fn forged(self) -> Self {
        let [plain, upgraded] = self.def().cost;
        let card = Card(self.0 | 1 << UPGRADED);
        if card == self || plain == upgraded {
            card
        } else if self.is(traits::FEEDS_ON_PAIN) {
            card.cheaper(1)
        } else if self.turn_cost() == 0 {
            card.set_cost(upgraded).set_turn_cost(0)
        } else {
            let turn_cost = (upgraded + self.turn_cost()).saturating_sub(self.lasting_cost());
            card.set_cost(upgraded).with_cost_this_turn(turn_cost)
        }
    }

    const fn set_cost(self, cost: u8) -> Self {
        Card(self.0 & !(0xF << COST) | (cost as u32) << COST).set_turn_cost(cost)
    }

    #[inline]
    const fn set_turn_cost(self, cost: u8) -> Self {
        Card(self.0 & !(0xF << TURN_COST) | (cost as u32) << TURN_COST)
    }
}

impl From<CardId> for Card {
    fn from(id: CardId) -> Self {
        Card::new(id)
    }
}

impl std::fmt::Debug for Card {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{self}")
    }
}
