//! Everything that could still happen on the player's side of a fight.

use crate::content::card_def::traits;
use crate::content::effect::{Effect, Op, Pool, Spoils};
use crate::content::relic_def::{Gate, Hook};
use crate::content::trigger::Trigger;
use crate::{CardId, CardKind, Pick, Pile, Position, Potion, Power};

/// The cards, powers and operations that the player has or could come by.
#[derive(Default)]
pub(super) struct Repertoire {
    pub(super) cards: Vec<CardId>,
    pub(super) powers: Vec<Power>,
    pub(super) potions: Vec<Potion>,
    /// The hooks of the relics that can act before the fight is won.
    pub(super) hooks: Vec<&'static Hook>,
    pub(super) ops: Vec<Op>,
    /// Whether anything but a card in the piles can heal.
    pub(super) heals_without_cards: bool,
}

impl Repertoire {
    pub(super) fn of(position: &Position) -> Self {
        let mut all = Self::default();
        position.piles.cards_in(&Pile::IN_PLAY).for_each(|card| all.add_card(card.id()));
        let from_piles = all.ops.len();
        if let Some(pending) = &position.pending {
            all.add_op(Op::Pick(pending.pick));
            pending.offered.iter().for_each(|card| all.add_card(card.id()));
            pending.cards_in_play().for_each(|card| all.add_card(card.id()));
            pending.then.iter().for_each(|action| all.add_op(action.op));
        }
        position.player.powers().for_each(|(power, _)| all.add_power(power));
        position.potions.iter().for_each(|potion| all.add_potion(potion));
        // What one relic or exhumed card makes may set off another.
        let mut waiting: Vec<_> = position.relics.iter().flat_map(|r| r.def().hooks()).collect();
        loop {
            if all.exhumes() {
                position.pile(Pile::Exhaust).iter().for_each(|card| all.add_card(card.id()));
            }
            let Some(index) = waiting.iter().position(|hook| all.can_set_off(hook, position))
            else {
                break;
            };
            let hook = waiting.swap_remove(index);
            all.hooks.push(hook);
            all.add_effects(hook.effects);
        }
        all.heals_without_cards =
            all.ops[from_piles..].iter().copied().any(heals) || all.exhumes() && all.does(heals);
        all
    }

    pub(super) fn exhumes(&self) -> bool {
        self.does(|op| op == Op::Pick(Pick::Exhume))
    }

    pub(super) fn does(&self, test: impl Fn(Op) -> bool) -> bool {
        self.ops.iter().copied().any(test)
    }

    pub(super) fn has_card(&self, test: impl Fn(CardId) -> bool) -> bool {
        self.cards.iter().copied().any(test)
    }

    pub(super) fn listens_for(&self, trigger: Trigger) -> bool {
        self.hooks.iter().any(|hook| hook.trigger == trigger)
    }

    /// Whether being hit harder could ever leave the player better off.
    pub(super) fn profits_from_pain(&self) -> bool {
        self.listens_for(Trigger::HpLost)
            || self.listens_for(Trigger::Bloodied)
            || self.powers.contains(&Power::Buffer)
            || self.has_card(|id| id.def().traits[0] & traits::FEEDS_ON_PAIN != 0)
    }

    fn can_set_off(&self, hook: &Hook, position: &Position) -> bool {
        match (hook.trigger, hook.gate) {
            (Trigger::FightStart | Trigger::Victory, _) => false,
            (_, Gate::OnTurn(turn)) => position.turn() <= turn.into(),
            (Trigger::PotionDrunk, _) => !self.potions.is_empty(),
            (Trigger::PowerPlayed, _) => self.has_card(|id| id.kind() == CardKind::Power),
            (Trigger::GoldGained, _) => self.does(|op| op == Op::OnKill(Spoils::Gold)),
            _ => true,
        }
    }

    fn add_card(&mut self, id: CardId) {
        if add_new(&mut self.cards, id) {
            let def = id.def();
            self.add_effects(def.effects);
            def.rider.iter().for_each(|(_, effects)| self.add_effects(effects));
            def.reaction.iter().for_each(|(_, effects)| self.add_effects(effects));
        }
    }

    fn add_power(&mut self, power: Power) {
        if add_new(&mut self.powers, power) {
            power.def().hook.iter().for_each(|(_, _, effects)| self.add_effects(effects));
        }
    }

    fn add_potion(&mut self, potion: Potion) {
        if add_new(&mut self.potions, potion) {
            self.add_effects(potion.def().effects);
        }
    }

    fn add_effects(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| self.add_op(effect.op));
    }

    fn add_op(&mut self, op: Op) {
        self.ops.push(op);
        match op {
            Op::Gain(power) => self.add_power(power),
            Op::Make(id, _) => self.add_card(id),
            Op::Echo(card) => self.add_card(card.id()),
            Op::Conjure(pool, _) | Op::Offer(pool, _) => self.add_pool(pool),
            Op::Brew => Potion::ALL.iter().for_each(|&potion| self.add_potion(potion)),
            _ => {}
        }
    }

    fn add_pool(&mut self, pool: Pool) {
        CardId::real().filter(|&id| pool.holds(id)).for_each(|id| self.add_card(id));
    }
}

pub(super) fn heals(op: Op) -> bool {
    matches!(op, Op::Heal | Op::HealPercent | Op::MaxHp | Op::Drain | Op::OnKill(Spoils::MaxHp))
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, item: T) -> bool {
    let is_new = !list.contains(&item);
    if is_new {
        list.push(item);
    }
    is_new
}
