//! From the setup of an enemy to the enemy, working out what a hand-written one leaves out.

use engine::names;

use super::read::Reader;
use crate::content::enemies::CYCLE;
use crate::content::enemy_def::Memory;
use crate::{Enemy, EnemyKind, EnemyMove, EnemySetup, Position, Power, limits};

impl Reader {
    pub(super) fn enemies(&mut self, setups: &[EnemySetup], position: &mut Position) {
        if !self.problems.at_most("enemies", setups.len(), limits::ENEMIES, "enemies") {
            return;
        }
        for (index, setup) in setups.iter().enumerate() {
            if let Some(enemy) = self.enemy(index, setup, position) {
                position.enemies.insert(position.enemies.len(), enemy);
            }
        }
        if position.enemies.len() == setups.len() && position.enemies.fighting == 0 {
            self.problems.add("enemies", "a fight needs an enemy that is alive: add one");
        }
    }

    fn enemy(&mut self, index: usize, setup: &EnemySetup, position: &Position) -> Option<Enemy> {
        let field = |key: &str| format!("enemies[{index}].{key}");
        let numbers = &mut self.problems;
        if setup.name.trim().is_empty() {
            numbers.add(&field("name"), "it is missing: give one such as Jaw Worm");
            return None;
        }
        let kind: EnemyKind = numbers.note(&field("name"), setup.name.trim().parse())?;
        let (least, most) = kind.hp_range(position.ascension).into_inner();
        let usual = setup.hp.unwrap_or(0).clamp(((least + most) / 2).into(), limits::NUMBER.into());
        let max_hp = setup.max_hp.unwrap_or(usual);
        let max_hp = numbers.number(&field("maxHp"), max_hp, 1..=limits::NUMBER);
        let hp = numbers.number(&field("hp"), setup.hp.unwrap_or(max_hp.into()), 0..=max_hp.into());
        let mut enemy = Enemy { escaped: setup.escaped && hp > 0, ..Enemy::new(kind, hp, max_hp) };
        if !enemy.is_fighting() {
            return Some(enemy);
        }

        enemy.block = numbers.number(&field("block"), setup.block, 0..=limits::NUMBER);
        let mut read_move = |key: &str, name: &str| {
            numbers.note(&field(key), names::find("move", name, kind.moves(), |it| it.name()))
        };
        for name in &setup.move_history[setup.move_history.len().saturating_sub(2)..] {
            enemy.history = [enemy.history[1], read_move("moveHistory", name)];
        }
        enemy.next = setup.next_move.as_ref().and_then(|name| read_move("nextMove", name));
        for (key, list) in [("buffs", &setup.buffs), ("debuffs", &setup.debuffs)] {
            self.enemy_powers(&field(key), list, &mut enemy);
        }
        if setup.next_move.is_none() {
            enemy.memory = setup.cycle_step.unwrap_or(0).clamp(0, 6) as i16;
            enemy.next = (kind.def().decide)(enemy.mind(index, position.ascension)).certain();
            if enemy.next.is_none() {
                let moves: Vec<_> = kind.moves().map(EnemyMove::name).collect();
                let reason = format!("it is missing: give one of {}", moves.join(", "));
                self.problems.add(&field("nextMove"), reason);
            }
        }
        let (key, memory, most) = remembered(setup, &enemy, position);
        enemy.memory = self.problems.number(&field(key), memory, 0..=most);
        if kind.def().memory == Memory::Cycle && enemy.is_in_cycle() {
            let after_inferno = enemy.history.contains(&Some(EnemyMove::Inferno));
            enemy.burns_upgraded = setup.burns_upgraded.unwrap_or(after_inferno);
            let step = CYCLE[enemy.memory as usize];
            if enemy.next != Some(step) {
                self.problems.add(&field(key), format_args!("that step's move is {step}"));
            }
        }
        Some(enemy)
    }

    fn enemy_powers(&mut self, field: &str, list: &[crate::PowerSetup], enemy: &mut Enemy) {
        for (power, stacks, _) in self.powers(field, list) {
            let shifts = enemy.kind.def().memory == Memory::NextModeShift;
            if !power.suits_enemy() || power == Power::ModeShift && !shifts {
                self.problems.add(field, format_args!("{} cannot have {power}", enemy.kind));
            } else if enemy.has(power) {
                self.problems.add(field, format_args!("{power} is listed twice: add them up"));
            } else {
                enemy.stacks[power as usize] = stacks;
            }
        }
    }
}

impl Enemy {
    /// Whether Hexaghost is past Divider.
    pub(super) fn is_in_cycle(&self) -> bool {
        self.next.is_some_and(|next| CYCLE.contains(&next))
    }
}

/// The key that holds an enemy's memory, its value or a guess at it, and its highest value.
fn remembered(setup: &EnemySetup, enemy: &Enemy, position: &Position) -> (&'static str, i64, i32) {
    use EnemyMove::{Charging, Divider, Entangle, Sleep, UltimateBlast};
    let made = |wanted| enemy.history().filter(|&made| made == wanted).count() as i64;
    let level = position.ascension;
    match (enemy.kind.def().memory, enemy.next) {
        (Memory::BiteDamage(least, most), _) => {
            let middle = (least.at(level) + most.at(level)) / 2;
            ("biteDamage", setup.bite_damage.unwrap_or(middle.into()), limits::NUMBER)
        }
        (Memory::UsedEntangle, _) => {
            ("usedEntangle", setup.used_entangle.unwrap_or(made(Entangle) > 0).into(), 1)
        }
        (Memory::Charge, Some(Charging)) => {
            let guess = (made(Charging) + 1 - made(UltimateBlast)).clamp(0, 2);
            let just_fired = enemy.history[1] == Some(UltimateBlast);
            ("charge", setup.charge.unwrap_or(if just_fired { 0 } else { guess }), 2)
        }
        (Memory::TurnsSlept, Some(Sleep)) => {
            ("turnsSlept", setup.turns_slept.unwrap_or(made(Sleep)), 2)
        }
        (Memory::NextModeShift, _) => {
            let first = enemy.kind.def().powers.first().map_or(0, |power| power.1.at(level));
            ("nextModeShift", setup.next_mode_shift.unwrap_or((first + 10).into()), limits::NUMBER)
        }
        (Memory::Cycle, Some(Divider)) => {
            let guess = position.player.hp / 12 + 1;
            ("dividerDamage", setup.divider_damage.unwrap_or(guess.into()), limits::NUMBER)
        }
        (Memory::Cycle, _) if enemy.is_in_cycle() => {
            ("cycleStep", setup.cycle_step.unwrap_or_else(|| likeliest_step(enemy)), 6)
        }
        _ => ("", 0, 0),
    }
}

/// The first step of Hexaghost's cycle that fits its next move and most of its history.
fn likeliest_step(enemy: &Enemy) -> i64 {
    let fits = |step: usize, back: usize| {
        enemy.history[2 - back] == Some(CYCLE[(step + CYCLE.len() - back) % CYCLE.len()])
    };
    let steps = (0..CYCLE.len()).rev().filter(|&step| enemy.next == Some(CYCLE[step]));
    steps.max_by_key(|&step| (fits(step, 1), fits(step, 2))).unwrap_or(0) as i64
}
