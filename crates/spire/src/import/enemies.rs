//! The enemies of a state, and what they remember without showing it.

use engine::text::excerpt;

use super::command::Layout;
use super::findings::{Findings, Topic};
use super::message::{Combat, Game, Monster};
use super::{ImportError, state};
use crate::EnemyMove::{
    Attack, Bite, DefensiveMode, Divider, Entangle, RollAttack, Scrape, Sleep, Split, Stab,
    Stunned, TwinSlam,
};
use crate::content::enemies::CYCLE;
use crate::content::enemy_def::{Memory, Mind};
use crate::{EnemyKind, EnemyMove, EnemySetup, Power, PowerSetup, limits};

/// The turn on which Hexaghost's cycle begins.
const CYCLE_START: i32 = 3;
/// What each shift adds to The Guardian's next threshold.
const SHIFT_STEP: i32 = 10;

/// One living enemy in its fight.
struct Sighting<'a> {
    kind: EnemyKind,
    shown: &'a Monster,
    combat: &'a Combat,
    turn: i32,
    ascension: u8,
    index: usize,
}

pub(super) fn read(
    game: &Game,
    combat: &Combat,
    layout: &mut Layout,
    findings: &mut Findings,
) -> Result<Vec<EnemySetup>, ImportError> {
    let ascension = game.ascension_level.clamp(0, limits::ASCENSION) as u8;
    let turn = combat.turn.clamp(1, limits::NUMBER);
    let mut enemies = Vec::new();
    for shown in &combat.monsters {
        let kind = EnemyKind::from_game_id(&shown.id).ok_or_else(|| stranger(game, shown))?;
        let sighting = Sighting { kind, shown, combat, turn, ascension, index: enemies.len() };
        // The game lists a slime that has split between its children, which here replace it.
        let listed = !sighting.has_split();
        layout.targets.push(listed.then_some(sighting.index as u8));
        if listed {
            enemies.push(sighting.setup(findings));
        }
    }
    Ok(enemies)
}

fn stranger(game: &Game, shown: &Monster) -> ImportError {
    let enemy = excerpt(shown.name.as_deref().unwrap_or(&shown.id));
    match game.act {
        Some(act @ 2..) => ImportError::LaterAct { enemy, act },
        _ => ImportError::UnknownEnemy(enemy),
    }
}

impl Sighting<'_> {
    fn setup(&self, findings: &mut Findings) -> EnemySetup {
        let shown = self.shown;
        let mut setup = EnemySetup {
            name: self.kind.to_string(),
            hp: Some(shown.current_hp.into()),
            max_hp: Some(shown.max_hp.into()),
            escaped: shown.is_gone && shown.current_hp > 0,
            ..EnemySetup::default()
        };
        if shown.is_fighting() {
            let next = self.next_move(findings);
            let history = self.history(next);
            setup.block = shown.block.into();
            setup.buffs = state::powers(&shown.powers, Power::suits_enemy, findings);
            setup.next_move = Some(next.to_string());
            setup.move_history = history.iter().map(EnemyMove::to_string).collect();
            self.recall(next, &history, &mut setup, findings);
        }
        setup
    }

    fn named(&self, move_id: Option<i32>) -> Option<EnemyMove> {
        self.kind.move_with_game_id(u8::try_from(move_id?).ok()?)
    }

    /// The game's last two entries, oldest first. It makes one whenever a move is set.
    fn listed(&self) -> [Option<EnemyMove>; 2] {
        [self.shown.second_last_move_id, self.shown.last_move_id].map(|id| self.named(id))
    }

    fn has_split(&self) -> bool {
        !self.shown.is_fighting() && self.listed() == [Some(Split); 2]
    }

    fn assume(&self, findings: &mut Findings, guess: impl std::fmt::Display) {
        let name = match self.combat.monsters.iter().filter(|it| it.id == self.shown.id).count() {
            1 => self.kind.to_string(),
            _ => format!("{} (enemy {})", self.kind, self.index + 1),
        };
        findings.assume(Topic::Enemy(self.index), format!("{name} {guess}"));
    }

    /// The move that it shows, or under Runic Dome its likeliest.
    fn next_move(&self, findings: &mut Findings) -> EnemyMove {
        if let Some(next) = self.named(self.shown.move_id) {
            return next;
        }
        if let Some(id) = self.shown.move_id {
            findings.unmodelled.push(format!("{}'s move {id}", self.kind));
        }
        let mind = Mind {
            history: self.listed(),
            memory: if self.kind == EnemyKind::Hexaghost { self.cycle_step() as i16 } else { 0 },
            ascension: self.ascension,
            place: self.index as u8,
        };
        let (shown, awake) = (self.shown, self.shown.power(Power::Metallicize) < Some(8));
        let curled = [Power::ModeShift, Power::SharpHide].map(|it| shown.power(it)) == [None; 2];
        let next = match likeliest(self.kind, mind) {
            _ if shown.power(Power::Split).is_some() && shown.current_hp <= shown.max_hp / 2 => {
                Split
            }
            _ if self.kind == EnemyKind::TheGuardian && curled => DefensiveMode,
            Sleep if awake && shown.current_hp < shown.max_hp && self.turn <= 3 => Stunned,
            Sleep if awake => Attack,
            likeliest => likeliest,
        };
        self.assume(findings, format_args!("will use {next} next"));
        next
    }

    /// The moves that it really made: the game's list also holds repeats and interrupted moves.
    fn history(&self, next: EnemyMove) -> Vec<EnemyMove> {
        let [before, last] = self.listed();
        let made = match next {
            Split => [None, None],
            Sleep | Stunned => [Some(Sleep); 2],
            DefensiveMode => [None, before],
            RollAttack => [None, last],
            _ => [before, last],
        };
        let turns_had = (self.turn - 1).min(2) as usize;
        made[2 - turns_had..].iter().flatten().copied().collect()
    }

    fn recall(
        &self,
        next: EnemyMove,
        history: &[EnemyMove],
        setup: &mut EnemySetup,
        findings: &mut Findings,
    ) {
        let damage = self.shown.move_base_damage.filter(|&damage| damage >= 0).map(i64::from);
        match self.kind.def().memory {
            Memory::BiteDamage(..) if next == Bite && damage.is_some() => {
                setup.bite_damage = damage;
            }
            Memory::BiteDamage(least, most) => {
                let (least, most) = (least.at(self.ascension), most.at(self.ascension));
                let middle = (least + most) / 2;
                self.assume(
                    findings,
                    format_args!("bites for {middle} ({least} to {most} can be)"),
                );
            }
            Memory::UsedEntangle => {
                setup.used_entangle = Some(self.used_entangle(next, history, findings));
            }
            Memory::TurnsSlept => setup.turns_slept = Some((self.turn - 1).min(2).into()),
            Memory::NextModeShift => {
                setup.next_mode_shift = Some(self.next_shift(next, findings).into());
            }
            Memory::Cycle if next == Divider => setup.divider_damage = damage,
            Memory::Cycle if CYCLE[self.cycle_step()] == next => {
                setup.cycle_step = Some(self.cycle_step() as i64);
                setup.burns_upgraded = Some(self.turn >= CYCLE_START + CYCLE.len() as i32);
            }
            // The last two moves tell the rest.
            Memory::Cycle | Memory::Charge | Memory::None => {}
        }
    }

    fn cycle_step(&self) -> usize {
        (self.turn - CYCLE_START).max(0) as usize % CYCLE.len()
    }

    fn used_entangle(
        &self,
        next: EnemyMove,
        history: &[EnemyMove],
        findings: &mut Findings,
    ) -> bool {
        // Until it has entangled, it stabs only on its first turn and when it is tired of Scrape.
        let tired = match history {
            [.., Scrape] if self.ascension >= 17 => true,
            _ => history == [Scrape; 2],
        };
        if history.contains(&Entangle) || next == Stab && self.turn > 1 && !tired {
            return true;
        }
        // The first move and the two in the history account for every turn before the fifth.
        let unseen_turns = self.turn - 4;
        if next == Entangle || unseen_turns <= 0 {
            return false;
        }
        // It had one chance in four on each unseen turn.
        let used = unseen_turns >= 3;
        self.assume(findings, if used { "has used Entangle" } else { "has not used Entangle" });
        used
    }

    /// The Guardian's next threshold, from the shifts that its HP and the turn leave room for.
    fn next_shift(&self, next: EnemyMove, findings: &mut Findings) -> i32 {
        let first = self.kind.def().powers.first().map_or(0, |power| power.1.at(self.ascension));
        let lost = self.shown.max_hp.saturating_sub(self.shown.current_hp);
        let left = self.shown.power(Power::ModeShift).map(|left| left.clamp(0, limits::NUMBER));
        if left.is_some_and(|left| lost <= first - left) {
            return first + SHIFT_STEP;
        }
        let last_curled = match next {
            DefensiveMode => self.turn,
            RollAttack => self.turn - 1,
            TwinSlam => self.turn - 2,
            _ => self.turn - 3,
        };
        let cost_of = |shifts: i32| shifts * first + SHIFT_STEP * shifts * (shifts - 1) / 2;
        // It stays curled for three turns, and most often gets a fourth to itself.
        let in_time = 1 + (last_curled - 1).max(0) / 3;
        let most = (1..=in_time).take_while(|&shifts| cost_of(shifts) <= lost).last().unwrap_or(1);
        let least = ((left.unwrap_or(0) - first + SHIFT_STEP - 1) / SHIFT_STEP).max(1);
        let shifts = (1 + (last_curled - 1) / 4).min(most).max(least);
        let threshold = first + SHIFT_STEP * (shifts + i32::from(left.is_some()));
        if least < most {
            self.assume(
                findings,
                format_args!("gets Mode Shift {threshold} from its next Twin Slam"),
            );
        }
        threshold
    }
}

fn likeliest(kind: EnemyKind, mind: Mind) -> EnemyMove {
    let odds = (kind.def().decide)(mind);
    let best = (0..odds.moves.len()).rev().max_by_key(|&index| odds.weights[index]);
    odds.moves[best.unwrap_or(0)]
}

impl EnemySetup {
    /// An enemy as it enters a fight, with middling rolls and its likeliest first move.
    pub fn typical(kind: EnemyKind, ascension: u8) -> Self {
        let (least, most) = kind.hp_range(ascension).into_inner();
        let hp = Some(i64::from(least + most) / 2);
        let next = likeliest(kind, Mind { history: [None; 2], memory: 0, ascension, place: 0 });
        let powers = kind.def().powers.iter().map(|&(power, least, most)| {
            PowerSetup::new(power, i64::from(least.at(ascension) + most.at(ascension)) / 2)
        });
        let buffs: Vec<_> = powers.collect();
        Self {
            name: kind.to_string(),
            hp,
            max_hp: hp,
            // A sleeper starts behind its shell.
            block: buffs.first().filter(|_| next == Sleep).map_or(0, |shell| shell.stacks),
            next_move: Some(next.to_string()),
            buffs,
            ..Self::default()
        }
    }
}
