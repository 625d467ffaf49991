//! The enemies' turn, and the roll of their next moves.

use engine::{Chance, Events};

use super::damage::Harm;
use super::resolver::Resolver;
use crate::content::enemy_def::Deed;
use crate::content::trigger::Trigger;
use crate::{Card, CardId, Enemy, EnemyKind, EnemyMove, Event, Pile, Position, Power, limits};

impl Position {
    /// The second stage of [`Move::EndTurn`](crate::Move::EndTurn), after
    /// [`let_enemies_act`](Self::let_enemies_act): each enemy that has no next move rolls one.
    #[inline]
    pub fn roll_intents(&mut self, chance: &mut impl Chance) {
        for index in self.enemies.targets() {
            let enemy = &mut self.enemies[index];
            if enemy.next.is_none() {
                let odds = (enemy.kind.def().decide)(enemy.mind(index, self.ascension));
                let roll = || odds.moves[chance.weighted(&odds.weights)];
                enemy.next = Some(odds.certain().unwrap_or_else(roll));
            }
        }
    }
}

impl<C: Chance, E: Events<Event>> Resolver<'_, C, E> {
    #[inline]
    pub(super) fn drop_enemy_block(&mut self) {
        self.at.enemies.iter_mut().for_each(|enemy| enemy.block = 0);
    }

    #[inline]
    pub(super) fn enemies_act(&mut self) {
        let mut index = 0;
        while index < self.at.enemies.len() && !self.is_decided() {
            index = self.take_turn(index) + 1;
        }
        if !self.is_decided() {
            self.at.enemies.targets().for_each(|index| self.end_enemy_round(index));
        }
    }

    /// Makes an enemy's move. It gives that enemy's index, or after a split its last child's.
    #[inline]
    fn take_turn(&mut self, index: usize) -> usize {
        let who = self.at.who(index);
        let enemy = &mut self.at.enemies[index];
        let Some(made) = enemy.next.take() else { return index };
        enemy.history = [enemy.history[1], Some(made)];
        let (deeds, mut last) = (enemy.kind.def().deeds(Some(made)), index);
        self.emit(|| Event::EnemyMoved { who, made });
        for &deed in deeds {
            if self.is_decided() {
                break;
            }
            match deed {
                Deed::SplitInto(left, right) => last = self.split(index, [left, right]),
                _ => self.do_deed(index, deed),
            }
        }
        self.settle();
        last
    }

    #[inline]
    fn do_deed(&mut self, index: usize, deed: Deed) {
        let (level, who) = (self.at.ascension, self.at.who(index));
        let enemy = &mut self.at.enemies[index];
        match deed {
            Deed::Hit(damage, hits) => self.hit_player(index, damage.at(level), hits),
            Deed::HitRemembered(hits) => {
                let damage = enemy.memory.into();
                self.hit_player(index, damage, hits);
            }
            Deed::Guard(block) => self.guard(index, block.at(level)),
            Deed::Buff(power, stacks) => _ = self.give(index, power, stacks.at(level)),
            Deed::Debuff(power, stacks) => self.gain(power, stacks.at(level)),
            Deed::Litter(id, count) => {
                let card = Card::new(id).with_upgrades(enemy.burns_upgraded.into());
                (0..count.at(level)).for_each(|_| self.make(card, Pile::Discard));
            }
            Deed::Shield(block, alone) => self.shield(index, block.at(level), alone),
            Deed::StokeBurns => self.stoke_burns(index),
            // What follows concerns only itself, and it may have died of its own attack.
            _ if !enemy.is_fighting() => {}
            Deed::Leave => {
                self.at.enemies.retire(index);
                self.emit(|| Event::Escaped(who));
            }
            Deed::Remember(value) => enemy.memory = value,
            Deed::Count => enemy.memory += 1,
            Deed::CountToThree(_) | Deed::Doze(_) if enemy.memory < 2 => enemy.memory += 1,
            Deed::CountToThree(next) | Deed::Doze(next) => {
                if let Deed::Doze(_) = deed {
                    enemy.wake();
                }
                (enemy.memory, enemy.next) = (0, Some(next));
            }
            Deed::Measure => enemy.memory = self.at.player.hp / 12 + 1,
            Deed::Uncurl => {
                let shift = enemy.memory;
                enemy.take(Power::SharpHide);
                enemy.memory = (shift + 10).min(limits::NUMBER as i16);
                self.give(index, Power::ModeShift, shift.into());
            }
            Deed::SplitInto(..) => {}
        }
    }

    #[inline]
    fn hit_player(&mut self, index: usize, base: i32, hits: u8) {
        let damage = self.at.damage_from(&self.at.enemies[index], base);
        for _ in 0..hits {
            if self.at.player.hp > 0 && self.at.enemies.is_target(index) {
                self.harm_player(damage, Harm::Attack(index));
                self.run_urgent();
            }
        }
    }

    fn shield(&mut self, index: usize, block: i32, when_alone: EnemyMove) {
        let mut others = self.at.enemies.targets().filter(|&other| other != index);
        let friend = match others.clone().count() as u32 {
            0 => None,
            count => others.nth(self.chance.below(count) as usize),
        };
        self.guard(friend.unwrap_or(index), block);
        if friend.is_none() {
            self.at.enemies[index].next = Some(when_alone);
        }
    }

    fn stoke_burns(&mut self, index: usize) {
        self.at.enemies[index].burns_upgraded = self.at.enemies.is_target(index);
        for pile in [Pile::Discard].into_iter().chain(Pile::DECK) {
            let stoke = |card: Card| card.with_upgrades((card.id() == CardId::Burn).into());
            self.at.piles.update(pile, stoke);
        }
    }

    /// Replaces a slime with its children, and gives the index of the last. In a full row, a
    /// gone enemy makes way for the second, or else there is only one.
    fn split(&mut self, mut index: usize, children: [EnemyKind; 2]) -> usize {
        let (who, enemies) = (self.at.who(index), &mut self.at.enemies);
        let hp = enemies[index].hp;
        enemies.remove(index);
        if enemies.len() + 2 > limits::ENEMIES
            && let Some(gone) = enemies.iter().position(|enemy| !enemy.is_fighting())
        {
            enemies.remove(gone);
            index -= usize::from(gone < index);
        }
        let room = children.len().min(limits::ENEMIES - enemies.len());
        self.emit(|| Event::Split(who));
        for (place, &kind) in (index..).zip(&children[..room]) {
            let mut child = Enemy::new(kind, hp, hp);
            child.add(Power::Split, kind.def().splits.into());
            self.at.enemies.insert(place, child);
            self.fire(Trigger::EnemySpawned, place);
        }
        index + room - 1
    }

    #[inline]
    fn end_enemy_round(&mut self, index: usize) {
        let enemy = &mut self.at.enemies[index];
        for power in [Power::Vulnerable, Power::Weak] {
            enemy.stacks[power as usize] -= i16::from(enemy.has(power));
        }
        let lasting = [Power::Metallicize, Power::Ritual, Power::Regenerate, Power::Shackled];
        if lasting.into_iter().any(|power| enemy.has(power)) {
            self.renew_enemy(index);
        }
    }

    fn renew_enemy(&mut self, index: usize) {
        let who = self.at.who(index);
        let enemy = &mut self.at.enemies[index];
        let amount = enemy.power(Power::Regenerate).min(enemy.max_hp() - enemy.hp());
        enemy.hp += amount as i16;
        // Ritual rests in the round in which it is cast.
        let rests = enemy.history[1] == Some(EnemyMove::Incantation);
        let ritual = if rests { 0 } else { enemy.power(Power::Ritual) };
        let (strength, block) =
            (ritual + enemy.take(Power::Shackled), enemy.power(Power::Metallicize));
        if amount > 0 {
            self.emit(|| Event::Healed { who, amount });
        }
        self.guard(index, block);
        self.give(index, Power::Strength, strength);
    }
}
