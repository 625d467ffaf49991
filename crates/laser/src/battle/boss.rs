//! A boss: it moves, shows its next attack, makes it, and starts over. It passes over cover.

use engine::{Chance, Events, Rng, Seat};

use super::{Laser, PLAYER_RADIUS, Player};
use crate::Event;
use crate::geometry::{PIXEL, STARTS, Vector};
use crate::level::{Attack, AttackKind, BossPlan, Movement};
use crate::tick::ticks;

pub(crate) const BLAST_RADIUS: i32 = 64 * PIXEL;
const BOMB_SCATTER: i32 = 170 * PIXEL;
const ORBIT_RADIUS: i32 = 250 * PIXEL;
/// How far ahead the path of a shot is shown. A ring's many paths would fill the field.
const SHOT_SIGHT: i32 = 840 * PIXEL;
const RING_SIGHT: i32 = 220 * PIXEL;
/// How far past the player a charge carries on.
const OVERRUN: i32 = 120 * PIXEL;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Boss {
    pub(crate) place: Vector,
    pub(crate) radius: i32,
    pub(crate) health: i32,
    pub(crate) enraged: bool,
    /// The way it is strafing, bouncing or circling: each part is -1 or 1.
    drift: Vector,
    attacks_made: usize,
    action: Action,
    rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Action {
    Moving { ticks: u32 },
    Warning(Warning),
    Charging { goal: Vector, speed: i32 },
}

/// An attack whose aim is fixed: what is shown is exactly what comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    pub(crate) attack: Attack,
    /// Where each laser heads, where each bomb lands, or where the charge ends.
    pub(crate) marks: Vec<Vector>,
    pub(crate) ticks_left: u32,
}

impl Boss {
    pub(super) fn new(plan: &BossPlan, mut rng: Rng) -> Self {
        Self {
            place: STARTS[Seat::Second],
            radius: plan.radius.0 * PIXEL,
            health: plan.health.0,
            enraged: false,
            drift: Vector { x: -1, y: if rng.below(2) == 0 { -1 } else { 1 } },
            attacks_made: 0,
            action: Action::Moving { ticks: 0 },
            rng,
        }
    }

    pub(crate) fn warning(&self) -> Option<&Warning> {
        match &self.action {
            Action::Warning(warning) => Some(warning),
            _ => None,
        }
    }

    pub(super) fn act(
        &mut self,
        plan: &BossPlan,
        player: &mut Player,
        lasers: &mut Vec<Laser>,
        events: &mut impl Events<Event>,
    ) {
        self.action = match std::mem::replace(&mut self.action, Action::Moving { ticks: 0 }) {
            Action::Moving { ticks } => self.roam(ticks + 1, plan, player.place, events),
            Action::Warning(warning @ Warning { ticks_left: ..=1, .. }) => {
                self.attack(&warning, player, lasers, events)
            }
            Action::Warning(warning) => {
                Action::Warning(Warning { ticks_left: warning.ticks_left - 1, ..warning })
            }
            Action::Charging { goal, speed } => self.charge(goal, speed),
        };
        if self.place.is_within(self.radius + PLAYER_RADIUS, player.place) {
            player.hurt(1, events);
        }
    }

    pub(super) fn hurt(&mut self, damage: i32, plan: &BossPlan, events: &mut impl Events<Event>) {
        self.health = (self.health - damage).max(0);
        events.emit(|| Event::Hurt(Seat::Second, damage));
        let threshold = plan.second_phase.as_ref().map_or(0, |phase| phase.health.0);
        if !self.enraged && (1..=threshold).contains(&self.health) {
            self.enraged = true;
            self.attacks_made = 0;
            events.emit(|| Event::Enraged);
        }
    }

    fn roam(
        &mut self,
        rested: u32,
        plan: &BossPlan,
        player: Vector,
        events: &mut impl Events<Event>,
    ) -> Action {
        let behaviour = plan.behaviour(self.enraged);
        self.walk(behaviour.movement, behaviour.speed, player);
        let next = self.attacks_made.checked_rem(behaviour.attacks.len());
        match next.map(|index| behaviour.attacks[index]) {
            Some(attack) if rested >= ticks(attack.rest.0) => {
                self.attacks_made += 1;
                events.emit(|| Event::Warned);
                let marks = self.aim(&attack, player);
                Action::Warning(Warning { attack, marks, ticks_left: ticks(attack.warning.0) })
            }
            _ => Action::Moving { ticks: rested },
        }
    }

    fn walk(&mut self, movement: Movement, speed: i32, player: Vector) {
        let towards = player - self.place;
        let way = match movement {
            Movement::Chase => towards,
            Movement::Strafe => Vector { x: 0, ..self.drift },
            Movement::Bounce => self.drift,
            Movement::Orbit => {
                // From straight at the player when far, through sideways, to straight away.
                let too_far = (towards.length() - ORBIT_RADIUS) / PIXEL;
                towards.turned((90 - too_far).clamp(20, 160) * self.drift.y)
            }
        };
        let goal = self.place + way.resized(speed);
        self.place = goal.kept_on_field(self.radius);
        let (hit_side, hit_end) = (self.place.x != goal.x, self.place.y != goal.y);
        if hit_side {
            self.drift.x = -self.drift.x;
        }
        if hit_end || hit_side && movement == Movement::Orbit {
            self.drift.y = -self.drift.y;
        }
    }

    fn aim(&mut self, attack: &Attack, player: Vector) -> Vec<Vector> {
        let towards = if player == self.place { self.drift } else { player - self.place };
        let sight = if attack.kind == AttackKind::Ring { RING_SIGHT } else { SHOT_SIGHT };
        let ray = |degrees| self.place + towards.resized(sight).turned(degrees);
        let count = attack.count.0;
        match attack.kind {
            AttackKind::Shot => {
                (0..count).map(|shot| ray((2 * shot + 1 - count) * attack.spread.0 / 2)).collect()
            }
            AttackKind::Ring => (0..count).map(|shot| ray(shot * 360 / count)).collect(),
            AttackKind::Charge => {
                vec![(player + towards.resized(OVERRUN)).kept_on_field(self.radius)]
            }
            AttackKind::Bombs => {
                let first = self.rng.below(360) as i32;
                let around = (1..count).map(|bomb| {
                    let offset = Vector { x: BOMB_SCATTER, y: 0 };
                    (player + offset.turned(first + bomb * 360 / (count - 1))).kept_on_field(0)
                });
                std::iter::once(player).chain(around).collect()
            }
        }
    }

    fn attack(
        &self,
        Warning { attack, marks, .. }: &Warning,
        player: &mut Player,
        lasers: &mut Vec<Laser>,
        events: &mut impl Events<Event>,
    ) -> Action {
        match attack.kind {
            AttackKind::Shot | AttackKind::Ring => {
                let velocities = marks.iter().map(|&to| (to - self.place).resized(attack.speed.0));
                lasers.extend(velocities.map(|v| Laser::new(Seat::Second, self.place, v, 1)));
                events.emit(|| Event::Fired(Seat::Second));
            }
            AttackKind::Bombs => {
                for &mark in marks {
                    events.emit(|| Event::Blast(mark.in_pixels()));
                    if mark.is_within(BLAST_RADIUS, player.place) {
                        player.hurt(1, events);
                    }
                }
            }
            AttackKind::Charge => {
                events.emit(|| Event::Charged);
                // Any faster, and it could leap over a player or a laser in one tick.
                return Action::Charging { goal: marks[0], speed: attack.speed.0.min(self.radius) };
            }
        }
        Action::Moving { ticks: 0 }
    }

    fn charge(&mut self, goal: Vector, speed: i32) -> Action {
        if self.place.is_within(speed, goal) {
            self.place = goal;
            return Action::Moving { ticks: 0 };
        }
        self.place = self.place + (goal - self.place).resized(speed);
        Action::Charging { goal, speed }
    }
}
