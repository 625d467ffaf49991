//! Costs, damage and Block as they stand in a position.

use crate::content::card_def::{Bonus, Condition, UNPLAYABLE, traits};
use crate::content::effect::Op;
use crate::content::enemy_def::Deed;
use crate::{Card, CardKind, Cost, Enemy, Pile, Position, Power, Relic, Who, limits};

impl Position {
    /// What a card costs now.
    #[inline]
    pub fn cost(&self, card: Card) -> Cost {
        match card.turn_cost() {
            UNPLAYABLE if self.can_shed(card) => Cost::Energy(0),
            _ if card.has_number_cost() && self.is_free(card) => Cost::Energy(0),
            code => Cost::from_code(code),
        }
    }

    /// The damage of each hit of an attack card, against one enemy or before any enemy's powers.
    pub(crate) fn card_damage(&self, card: Card, target: Option<usize>) -> Option<i32> {
        let quarters = (card.kind() == CardKind::Attack).then(|| self.attack_quarters(card))?;
        let enemy = target.and_then(|target| self.enemies.get(target));
        Some(enemy.map_or(quarters / 4, |enemy| self.damage_to(enemy, quarters)))
    }

    /// The Block that a card gives, if it names an amount.
    pub(crate) fn card_block(&self, card: Card) -> Option<i32> {
        let effect = card.def().effects.iter().find(|effect| effect.op == Op::Block)?;
        Some(self.block_from_card(effect.amount[card.version()].into()))
    }

    /// The damage of each hit that an enemy's next move will really do, and the number of hits.
    #[inline]
    pub(crate) fn incoming(&self, enemy: &Enemy) -> Option<(i32, u8)> {
        let (base, hits) = enemy.next_attack(self.ascension)?;
        Some((self.damage_from(enemy, base), hits))
    }

    #[inline]
    fn is_free(&self, card: Card) -> bool {
        card.is_free_once() || self.corrupts(card)
    }

    #[inline]
    pub(super) fn corrupts(&self, card: Card) -> bool {
        self.player.has(Power::Corruption) && card.kind() == CardKind::Skill
    }

    /// Whether a relic lets this status or curse be played, to exhaust it.
    #[inline]
    pub(super) fn can_shed(&self, card: Card) -> bool {
        self.relics.has(Relic::BlueCandle) && card.kind() == CardKind::Curse
            || self.relics.has(Relic::MedicalKit) && card.kind() == CardKind::Status
    }

    /// An attack's damage before Vulnerable, in quarters so that Weak rounds nothing off.
    #[inline]
    pub(crate) fn attack_quarters(&self, card: Card) -> i32 {
        let (def, version, player) = (card.def(), card.version(), &self.player);
        let strength = player.power(Power::Strength);
        let bonus = match def.bonus {
            Bonus::None => 0,
            Bonus::Block => player.block(),
            Bonus::DrawPile => self.piles.deck_len() as i32,
            Bonus::Strength(times) => strength * (i32::from(times[version]) - 1),
            Bonus::Strikes(each) => {
                let strikes = self.piles.cards_in(&Pile::IN_PLAY).filter(|c| c.is(traits::STRIKE));
                strikes.count() as i32 * i32::from(each[version])
            }
            Bonus::Growth | Bonus::Upgrades => card.own_bonus(),
        };
        let dummy =
            if self.relics.has(Relic::StrikeDummy) && card.is(traits::STRIKE) { 3 } else { 0 };
        let sum = i32::from(def.damage[version]) + bonus + dummy + strength;
        let doubled = (sum + player.power(Power::Vigor)) << u8::from(player.has(Power::PenNib));
        doubled.clamp(0, 2 * limits::NUMBER) * if player.has(Power::Weak) { 3 } else { 4 }
    }

    #[inline]
    pub(super) fn damage_to(&self, enemy: &Enemy, quarters: i32) -> i32 {
        let vulnerable = if self.relics.has(Relic::PaperPhrog) { 7 } else { 6 };
        quarters.max(0) * if enemy.has(Power::Vulnerable) { vulnerable } else { 4 } / 16
    }

    #[inline]
    pub(crate) fn block_from_card(&self, printed: i32) -> i32 {
        let block = (printed + self.player.power(Power::Dexterity)).max(0);
        let quarters = if self.player.has(Power::Frail) { 3 } else { 4 };
        if self.player.has(Power::NoBlock) { 0 } else { block * quarters / 4 }
    }

    /// One hit of an enemy's attack, before the player's Block.
    #[inline]
    pub(crate) fn damage_from(&self, enemy: &Enemy, base: i32) -> i32 {
        let weak = if enemy.has(Power::Weak) { 3 } else { 4 };
        let vulnerable = if self.relics.has(Relic::OddMushroom) { 5 } else { 6 };
        let vulnerable = if self.player.has(Power::Vulnerable) { vulnerable } else { 4 };
        let damage = (base + enemy.power(Power::Strength)).max(0) * weak * vulnerable / 16;
        if self.player.has(Power::Intangible) { damage.min(1) } else { damage }
    }

    /// Whether a card's condition holds.
    pub(super) fn meets(&self, condition: Condition, target: usize) -> bool {
        let is_attack = |card: &Card| card.kind() == CardKind::Attack;
        let enemy = self.enemies.get(target);
        match condition {
            Condition::TargetVulnerable => enemy.is_some_and(|it| it.has(Power::Vulnerable)),
            Condition::TargetAttacking => enemy.is_some_and(|it| self.incoming(it).is_some()),
            Condition::NoAttackInHand => !self.hand().iter().any(is_attack),
            Condition::OnlyAttacksInHand => self.hand().iter().all(is_attack),
            Condition::InDrawPile(kind) => {
                self.piles.cards_in(&Pile::DECK).any(|card| card.kind() == kind)
            }
        }
    }

    /// 1 with Sacred Bark, else 0: an index into a potion's pairs.
    pub(crate) fn potion_version(&self) -> usize {
        self.relics.has(Relic::SacredBark).into()
    }

    #[inline]
    pub(crate) fn who(&self, index: usize) -> Who {
        let kind = self.enemies.get(index).map(Enemy::kind);
        kind.map_or(Who::Player, |kind| Who::Enemy { index: index as u8, kind })
    }
}

impl Card {
    /// The damage that its own growth or upgrades add.
    pub(crate) fn own_bonus(self) -> i32 {
        match self.def().bonus {
            Bonus::Upgrades => self.upgrades() * (self.upgrades() + 7) / 2,
            _ => self.growth(),
        }
    }
}

impl Enemy {
    /// The base damage and the hits of its next move, if that is an attack.
    #[inline]
    pub(crate) fn next_attack(&self, ascension: u8) -> Option<(i32, u8)> {
        self.kind.def().deeds(self.next).iter().find_map(|deed| match *deed {
            Deed::Hit(damage, hits) => Some((damage.at(ascension), hits)),
            Deed::HitRemembered(hits) => Some((self.memory.into(), hits)),
            _ => None,
        })
    }
}
