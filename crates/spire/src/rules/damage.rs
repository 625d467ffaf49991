//! Losing and regaining HP.

use engine::{Chance, Events};

use super::resolver::Resolver;
use crate::content::card_def::traits;
use crate::content::effect::Op;
use crate::content::trigger::Trigger;
use crate::state::pending::Action;
use crate::{EnemyMove, Event, Pile, Potion, Power, Relic, Who, limits};

/// The Block that The Guardian gains as it shifts mode.
const SHIFT_BLOCK: i32 = 20;

/// Where harm to the player comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Harm {
    /// An attack by the enemy with this index.
    Attack(usize),
    EnemyPower,
    OwnCard,
    /// The player's own card or power, past any Block.
    HpLoss,
}

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    /// Lands one hit of an attack, given in quarters, on each target.
    #[inline]
    pub(super) fn attack(&mut self, targets: impl IntoIterator<Item = usize>, quarters: i32) {
        self.dealt = (0, false);
        for target in targets {
            if self.at.enemies.is_target(target) {
                let damage = self.at.damage_to(&self.at.enemies[target], quarters);
                self.wound_enemy(target, damage, true);
            }
        }
    }

    /// Deals damage that is not an attack.
    pub(super) fn damage_enemy(&mut self, target: usize, damage: i32) {
        if self.at.enemies.is_target(target) {
            self.wound_enemy(target, damage.max(0), false);
        }
    }

    #[inline]
    fn wound_enemy(&mut self, target: usize, damage: i32, attack: bool) {
        let who = self.at.who(target);
        let boot = attack && self.at.relics.has(Relic::TheBoot);
        let enemy = &mut self.at.enemies[target];
        let blocked = damage.min(enemy.block());
        let through =
            if boot && damage > blocked { (damage - blocked).max(5) } else { damage - blocked };
        let lost = through.min(enemy.hp());
        enemy.block -= blocked as i16;
        enemy.hp -= lost as i16;
        let (broken, killed) = (blocked > 0 && enemy.block == 0, enemy.hp == 0);
        if attack {
            self.dealt = (self.dealt.0 + lost, killed);
        }
        self.emit(|| Event::Damaged { who, lost, blocked });
        if broken {
            self.fire(Trigger::EnemyBlockBroken, target);
        }
        if killed {
            self.kill(target);
        } else if lost > 0 && self.at.enemies[target].minds_wounds() {
            self.react_to_wound(target, lost, attack);
        }
    }

    fn kill(&mut self, target: usize) {
        let (who, spores) = (self.at.who(target), self.at.enemies[target].power(Power::SporeCloud));
        self.at.enemies.retire(target);
        self.emit(|| Event::Died(who));
        if !self.is_decided() {
            if spores > 0 {
                self.at_once(Action::new(Op::Gain(Power::Vulnerable), spores));
            }
            self.fire(Trigger::EnemyDied, target);
        }
    }

    fn react_to_wound(&mut self, target: usize, lost: i32, attack: bool) {
        if attack {
            self.give(target, Power::Strength, self.at.enemies[target].power(Power::Angry));
            if let curl @ 1.. = self.at.enemies[target].take(Power::CurlUp) {
                self.later(Action::new(Op::EnemyBlock, curl).on(target));
            }
        }
        let who = self.at.who(target);
        let enemy = &mut self.at.enemies[target];
        let next = if enemy.next == Some(EnemyMove::Sleep) {
            enemy.wake();
            EnemyMove::Stunned
        } else if enemy.is_due_to_split() {
            EnemyMove::Split
        } else if enemy.power(Power::ModeShift) > lost {
            return enemy.add(Power::ModeShift, -lost);
        } else if enemy.take(Power::ModeShift) > 0 {
            self.later(Action::new(Op::ShiftMode, SHIFT_BLOCK).on(target));
            EnemyMove::DefensiveMode
        } else {
            return;
        };
        self.at.enemies[target].next = Some(next);
        self.emit(|| Event::Interrupted { who, next });
    }

    /// Takes damage or HP from the player, through all that can soften it.
    #[inline]
    pub(super) fn harm_player(&mut self, damage: i32, harm: Harm) {
        let (player, relics) = (&mut self.at.player, &self.at.relics);
        let damage = damage.clamp(0, if player.has(Power::Intangible) { 1 } else { i32::MAX });
        let blocked = if harm == Harm::HpLoss { 0 } else { damage.min(player.block()) };
        player.block -= blocked as i16;
        let mut lost = damage - blocked;
        if player.has(Power::Buffer) && lost > 0 {
            player.spend(Power::Buffer);
            lost = 0;
        }
        if relics.has(Relic::Torii) && matches!(harm, Harm::Attack(_)) && lost <= 5 {
            lost = lost.min(1);
        }
        lost = (lost - i32::from(relics.has(Relic::TungstenRod))).clamp(0, player.hp());
        self.emit(|| Event::Damaged { who: Who::Player, lost, blocked });
        if let Harm::Attack(attacker) = harm {
            self.fire(Trigger::Attacked, attacker);
        }
        if lost > 0 {
            self.lose_hp(lost, harm);
        }
    }

    #[inline]
    fn lose_hp(&mut self, lost: i32, harm: Harm) {
        match harm {
            Harm::Attack(attacker) => self.fire(Trigger::Wounded, attacker),
            Harm::OwnCard | Harm::HpLoss => self.fire(Trigger::SelfHarmed, 0),
            Harm::EnemyPower => {}
        }
        self.fire(Trigger::HpLost, 0);
        if self.at.watched & (traits::FEEDS_ON_PAIN | traits::INVENTS_CARDS) != 0 {
            self.cheapen_blood_cards();
        }
        let was_bloodied = self.at.player.is_bloodied();
        self.at.player.hp -= lost as i16;
        self.note_half_hp(was_bloodied);
        if self.at.player.hp == 0 {
            self.cheat_death();
        }
    }

    fn cheapen_blood_cards(&mut self) {
        if self.at.watched & traits::INVENTS_CARDS != 0 {
            self.at.player.times_hurt = (self.at.player.times_hurt + 1).min(4);
        }
        if self.at.watched & traits::FEEDS_ON_PAIN != 0 {
            for pile in Pile::IN_PLAY {
                let cheapen = |c: crate::Card| c.cheaper(c.is(traits::FEEDS_ON_PAIN).into());
                self.at.piles.update(pile, cheapen);
            }
        }
    }

    #[inline]
    fn note_half_hp(&mut self, was_bloodied: bool) {
        // The two triggers come as a pair, and most fights have neither.
        if self.at.relics.listen_for(Trigger::Bloodied) {
            match (was_bloodied, self.at.player.is_bloodied()) {
                (false, true) => self.fire(Trigger::Bloodied, 0),
                (true, false) => self.fire(Trigger::Recovered, 0),
                _ => {}
            }
        }
    }

    fn cheat_death(&mut self) {
        if self.at.relics.has(Relic::MarkOfTheBloom) {
            return;
        }
        let percent = if self.at.potions.remove(Potion::Fairy) {
            self.emit(|| Event::PotionUsed { potion: Potion::Fairy, target: None });
            Potion::Fairy.def().effects[0].amount[self.at.potion_version()].into()
        } else if self.at.relics.use_up(Relic::LizardTail) {
            self.emit(|| Event::RelicActed(Relic::LizardTail));
            50
        } else {
            return;
        };
        self.heal((self.at.player.max_hp() * percent / 100).max(1));
    }

    pub(super) fn heal(&mut self, amount: i32) {
        let (player, relics) = (&mut self.at.player, &self.at.relics);
        let amount = if relics.has(Relic::MagicFlower) { (amount * 3 + 1) / 2 } else { amount };
        let amount = amount.min(player.max_hp() - player.hp());
        if amount > 0 && !relics.has(Relic::MarkOfTheBloom) {
            let was_bloodied = player.is_bloodied();
            player.hp += amount as i16;
            self.emit(|| Event::Healed { who: Who::Player, amount });
            self.note_half_hp(was_bloodied);
        }
    }

    pub(super) fn raise_max_hp(&mut self, amount: i32) {
        let player = &mut self.at.player;
        let (was_bloodied, amount) =
            (player.is_bloodied(), amount.clamp(0, limits::NUMBER - player.max_hp()));
        player.max_hp += amount as i16;
        self.emit(|| Event::MaxHpGained(amount));
        self.note_half_hp(was_bloodied);
        self.heal(amount);
    }
}

impl crate::Enemy {
    /// Whether losing HP can set anything off.
    #[inline]
    fn minds_wounds(&self) -> bool {
        self.power(Power::Angry) | self.power(Power::CurlUp) | self.power(Power::ModeShift) != 0
            || self.next == Some(EnemyMove::Sleep)
            || self.kind.def().splits
    }

    fn is_due_to_split(&self) -> bool {
        self.kind.def().splits && self.hp <= self.max_hp / 2 && self.next != Some(EnemyMove::Split)
    }

    /// Ends Lagavulin's sleep. A burning elite keeps the Metallicize that is not from its shell.
    pub(super) fn wake(&mut self) {
        self.memory = 0;
        self.add(Power::Metallicize, -self.power(Power::Metallicize).min(8));
    }
}
