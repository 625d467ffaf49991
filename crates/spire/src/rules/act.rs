//! What each operation does.

use arrayvec::ArrayVec;
use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::effect::{Op, Spoils};
use crate::content::trigger::Trigger;
use crate::rules::damage::Harm;
use crate::state::capped_sum;
use crate::state::pending::Action;
use crate::{Card, CardKind, Event, Pile, Potion, Power, Rarity, Relic, Who, limits};

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    pub(super) fn act(&mut self, Action { op, amount, target, .. }: Action) {
        let (target, everyone) = (usize::from(target), self.at.enemies.targets());
        let count = amount.clamp(0, limits::HAND as i32) as usize;
        match op {
            Op::Attack => self.attack([target], amount),
            Op::AttackAll => self.attack(everyone, amount),
            Op::AttackRandom => {
                let target = self.random_target();
                self.attack([target], amount);
            }
            Op::Damage => self.damage_enemy(target, amount),
            Op::DamageAll => everyone.for_each(|target| self.damage_enemy(target, amount)),
            Op::DamageRandom => {
                let target = self.random_target();
                self.damage_enemy(target, amount);
            }
            Op::Drain => self.later(Action::new(Op::Heal, self.dealt.0)),
            Op::OnKill(spoils) if self.dealt.1 => self.take_spoils(spoils, amount),
            Op::OnKill(_) => {}
            Op::Grow => self.grow(amount),

            Op::Block => self.gain_block(amount),
            Op::DoubleBlock => self.gain_block(self.at.player.block()),
            Op::Energy => self.gain_energy(amount),
            Op::Heal => self.heal(amount),
            Op::HealPercent => self.heal(self.at.player.max_hp() * amount.min(100) / 100),
            Op::MaxHp => self.raise_max_hp(amount),
            Op::LoseHp => self.harm_player(amount, Harm::HpLoss),
            Op::Smoulder => self.harm_player(self.at.player.combust_hp.into(), Harm::HpLoss),
            Op::Hurt => self.harm_player(amount, Harm::OwnCard),
            Op::Sting => self.harm_player(amount, Harm::EnemyPower),

            Op::Gain(power) => self.gain(power, amount),
            Op::DoubleStrength => self.gain(Power::Strength, self.at.player.power(Power::Strength)),
            Op::Cleanse => self.cleanse(),
            Op::Give(power) => _ = self.give(target, power, amount),
            Op::GiveAll(power) => everyone.for_each(|target| _ = self.give(target, power, amount)),
            Op::Shackle => self.shackle(target, amount),
            Op::CutHp => everyone.for_each(|target| self.cut_hp(target, amount)),
            Op::EnemyBlock => self.guard(target, amount),
            Op::ShiftMode => self.later(Action::new(Op::EnemyBlock, amount).on(target)),

            Op::Draw => self.draw(count),
            Op::Reshuffle if self.at.piles.len(Pile::Discard) > 0 => self.reshuffle(),
            Op::Reshuffle => {}
            Op::Make(id, pile) => (0..count).for_each(|_| self.make(Card::new(id), pile)),
            Op::Replicate => self.make(self.playing, Pile::Discard),
            Op::Conjure(pool, gift) => (0..count).for_each(|_| self.conjure(pool, gift)),
            Op::Pick(pick) => self.ask(pick, count as u8, ArrayVec::new()),
            Op::Offer(pool, pick) => self.offer(pool, pick, count as u8),
            Op::ExhaustRandom => self.exhaust_random(),
            Op::ExhaustHand => self.exhaust_from_hand(|_| true),
            Op::ExhaustNonAttacks => self.exhaust_from_hand(|card| card.kind() != CardKind::Attack),
            Op::UpgradeRandom => self.upgrade_random(),
            Op::UpgradeHand => self.upgrade_piles(&[Pile::Hand]),
            Op::UpgradeAll => self.upgrade_piles(&Pile::ALL),
            Op::FreeRandom(span) => self.free_random(span),
            Op::CapCosts(span) => self.cap_costs(span, count as u8),
            Op::RandomiseCosts => self.at.piles.update(Pile::Hand, |c| confuse(c, self.chance)),
            Op::FetchAttacks => self.fetch_attacks(count),
            Op::PlayTop { exhaust } => (0..count).for_each(|_| self.play_top(exhaust)),
            Op::Brew => self.brew(),
            Op::Flee => self.at.enemies.clear(),

            Op::Autoplay { card, exhaust } => self.autoplay(card, target, exhaust),
            Op::Echo(card) => self.echo(card, target, amount),
            Op::Finish { card, exhaust } => self.finish_card(card, exhaust),
            Op::DiscardHand => self.discard_hand(),
            Op::PassTurn => self.pass_turn(),
            Op::DropEnemyBlock => self.drop_enemy_block(),
            Op::EndTurn => self.resume_end_turn(),
        }
    }

    /// A random enemy that is still fighting.
    #[inline]
    pub(super) fn random_target(&mut self) -> usize {
        self.at.enemies.random_target(self.chance)
    }

    #[inline]
    pub(super) fn gain_block(&mut self, amount: i32) {
        if amount > 0 {
            self.at.player.block = capped_sum(self.at.player.block, amount);
            self.emit(|| Event::BlockGained { who: Who::Player, amount });
            self.fire(Trigger::BlockGained, 0);
        }
    }

    fn gain_energy(&mut self, amount: i32) {
        self.at.player.energy = capped_sum(self.at.player.energy, amount).max(0);
        self.emit(|| Event::EnergyChanged(amount));
    }

    /// Gives the player a power, unless a relic or Artifact wards it off.
    pub(super) fn gain(&mut self, power: Power, stacks: i32) {
        let Self { at, .. } = self;
        let had = at.player.has(power);
        if stacks == 0 || had && power.is_switch() || !power.suits_player() {
            return;
        }
        let immune = power == Power::Weak && at.relics.has(Relic::Ginger)
            || power == Power::Frail && at.relics.has(Relic::Turnip);
        if immune || power.is_debuff(stacks) && at.player.spend(Power::Artifact) {
            return self.emit(|| Event::PowerCancelled { who: Who::Player, power });
        }
        at.player.add(power, if power.is_switch() { 1 } else { stacks });
        if power == Power::Combust {
            at.player.combust_hp = capped_sum(at.player.combust_hp, 1);
        }
        if !had && matches!(power, Power::Weak | Power::Frail | Power::Vulnerable) {
            self.fresh |= power.bit();
        }
        self.emit(|| Event::PowerGained { who: Who::Player, power, stacks });
    }

    fn cleanse(&mut self) {
        for &power in Power::ALL {
            let stacks = self.at.player.power(power);
            if stacks != 0 && power.is_debuff(stacks) {
                self.at.player.set(power, 0);
                self.emit(|| Event::PowerLost { who: Who::Player, power });
            }
        }
    }

    /// Gives an enemy a power, and says whether it took hold.
    pub(super) fn give(&mut self, target: usize, power: Power, stacks: i32) -> bool {
        if stacks == 0 || !self.at.enemies.is_target(target) {
            return false;
        }
        let (who, debuff) = (self.at.who(target), power.is_debuff(stacks));
        let enemy = &mut self.at.enemies[target];
        if debuff && enemy.has(Power::Artifact) {
            enemy.add(Power::Artifact, -1);
            self.emit(|| Event::PowerCancelled { who, power });
            return false;
        }
        enemy.add(power, if power.is_switch() { 1 - enemy.power(power) } else { stacks });
        self.emit(|| Event::PowerGained { who, power, stacks });
        if debuff && power != Power::Shackled {
            self.fire(Trigger::EnemyDebuffed, target);
        }
        if power == Power::Vulnerable {
            self.fire(Trigger::EnemyMadeVulnerable, target);
        }
        true
    }

    fn shackle(&mut self, target: usize, amount: i32) {
        if self.give(target, Power::Strength, -amount) {
            self.give(target, Power::Shackled, amount);
        }
    }

    fn cut_hp(&mut self, target: usize, percent: i32) {
        let enemy = &mut self.at.enemies[target];
        enemy.hp = (enemy.max_hp() * percent.min(100) / 100).clamp(1, enemy.hp()) as i16;
    }

    /// Gives an enemy Block.
    #[inline]
    pub(super) fn guard(&mut self, target: usize, amount: i32) {
        if self.at.enemies.is_target(target) && amount > 0 {
            let who = self.at.who(target);
            let enemy = &mut self.at.enemies[target];
            enemy.block = capped_sum(enemy.block, amount);
            self.emit(|| Event::BlockGained { who, amount });
        }
    }

    fn take_spoils(&mut self, spoils: Spoils, amount: i32) {
        match spoils {
            Spoils::MaxHp => self.raise_max_hp(amount),
            Spoils::Gold if self.at.relics.has(Relic::Ectoplasm) => {}
            Spoils::Gold => self.fire(Trigger::GoldGained, 0),
            Spoils::Growth => self.grow(amount),
        }
    }

    /// Fills the empty slots: 65% common, 25% uncommon and 10% rare, but never Fruit Juice.
    fn brew(&mut self) {
        if self.at.relics.has(Relic::Sozu) {
            return;
        }
        for _ in self.at.potions.iter().count()..self.at.potion_slots() {
            let rarity = [Rarity::Common, Rarity::Uncommon, Rarity::Rare]
                [self.chance.weighted(&[65, 25, 10])];
            let mut pool = (Potion::ALL.iter().copied())
                .filter(|&potion| potion.rarity() == rarity && potion != Potion::FruitJuice);
            let index = self.chance.below(pool.clone().count() as u32);
            if let Some(potion) = pool.nth(index as usize) {
                self.at.potions.insert(potion);
                self.emit(|| Event::PotionGained(potion));
            }
        }
    }
}

/// The card with a random cost from 0 to 3, if it has a number for a cost.
pub(super) fn confuse(card: Card, chance: &mut impl Chance) -> Card {
    if !card.has_number_cost() {
        return card;
    }
    match chance.below(4) as u8 {
        same if same == card.lasting_cost() => card,
        cost => card.with_cost(cost),
    }
}
