//! How a level describes its boss.

use serde::{Deserialize, Serialize};

use super::{Health, LASER_SPEED, LaserSpeed, WalkingSpeed};
use crate::bounded::{Bounded, Line, at_most};
use crate::{Name, Portrait};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table, such as [boss]")]
pub(crate) struct BossPlan {
    pub(crate) name: Name,
    pub(crate) picture: Portrait,
    pub(crate) health: Health,
    pub(crate) radius: Bounded<20, 100>,
    speed: WalkingSpeed,
    movement: Movement,
    #[serde(deserialize_with = "at_most::<8, _, _>")]
    attacks: Vec<Attack>,
    pub(crate) second_phase: Option<SecondPhase>,
}

/// What changes once the boss is down to `health`. What is left out stays as it was.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table, such as [boss.second_phase]")]
pub(crate) struct SecondPhase {
    pub(crate) health: Health,
    speed: Option<WalkingSpeed>,
    movement: Option<Movement>,
    #[serde(default, deserialize_with = "at_most::<8, _, _>")]
    attacks: Vec<Attack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Movement {
    /// Walks at the player.
    Chase,
    /// Slides up and down.
    Strafe,
    /// Circles the player.
    Orbit,
    /// Rebounds from the walls like a ball.
    Bounce,
}

/// The boss moves for `rest`, stands and shows what is coming for `warning`, then strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a table, such as { count = 3 }")]
pub(crate) struct Attack {
    pub(crate) kind: AttackKind,
    pub(crate) rest: Bounded<0, 60_000>,
    pub(crate) warning: Bounded<200, 5000>,
    pub(crate) count: Bounded<1, 24>,
    /// Degrees between neighbouring shots.
    pub(crate) spread: Bounded<1, 180>,
    pub(crate) speed: LaserSpeed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum AttackKind {
    /// A fan of lasers, centred on the player.
    Shot,
    /// Lasers in every direction.
    Ring,
    /// A dash at the player.
    Charge,
    /// Blasts that ignore cover: one on the player, the others nearby.
    Bombs,
}

/// How a boss acts in one phase.
pub(crate) struct Behaviour<'a> {
    pub(crate) speed: i32,
    pub(crate) movement: Movement,
    pub(crate) attacks: &'a [Attack],
}

impl BossPlan {
    pub(crate) fn behaviour(&self, enraged: bool) -> Behaviour<'_> {
        let second = self.second_phase.as_ref().filter(|_| enraged);
        let attacks = second.map(|phase| &phase.attacks).filter(|attacks| !attacks.is_empty());
        Behaviour {
            speed: second.and_then(|phase| phase.speed).unwrap_or(self.speed).0,
            movement: second.and_then(|phase| phase.movement).unwrap_or(self.movement),
            attacks: attacks.unwrap_or(&self.attacks),
        }
    }
}

impl Default for BossPlan {
    fn default() -> Self {
        Self {
            name: Line("Boss".into()),
            picture: Portrait::Turnip,
            health: Bounded(5),
            radius: Bounded(42),
            speed: Bounded(100),
            movement: Movement::Chase,
            attacks: vec![Attack::default()],
            second_phase: None,
        }
    }
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            kind: AttackKind::Shot,
            rest: Bounded(650),
            warning: Bounded(450),
            count: Bounded(1),
            spread: Bounded(15),
            speed: Bounded(LASER_SPEED),
        }
    }
}
