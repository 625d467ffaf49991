//! A scripted player, which shows that a level can be won.

use engine::{Seat, Silent};

use crate::geometry::{FIELD, PIXEL, Vector};
use crate::{Battle, Input};

/// How far it looks ahead: about as long as a warning lasts.
const HORIZON: u32 = 36;
/// How long it keeps to a decision, as a quick person would.
const REACTION: u32 = 6;
/// It backs away from an opponent nearer than this.
const COMFORT: i32 = 260 * PIXEL;

/// Plays the first seat with the buttons that anyone has.
///
/// Ten times a second it imagines walking each way for a while, and takes the best.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Pilot {
    held: Input,
}

impl Pilot {
    /// The buttons to hold for the battle's next tick.
    pub fn input(&mut self, battle: &Battle) -> Input {
        if battle.age().0.is_multiple_of(REACTION) {
            let ways = [Input::NONE, Input::UP, Input::DOWN]
                .into_iter()
                .flat_map(|way| [way, way | Input::LEFT, way | Input::RIGHT]);
            let plans = ways.flat_map(|way| [(way, REACTION), (way, HORIZON)]);
            let best = plans.max_by_key(|&(way, ticks)| promise(battle, way, ticks));
            self.held = best.map_or(Input::NONE, |(way, _)| way) | Input::FIRE;
        }
        self.held
    }
}

/// How good things look after walking one way for `ticks`, firing all the while.
fn promise(battle: &Battle, way: Input, ticks: u32) -> i64 {
    let mut future = battle.clone();
    let mut health_lead = 0;
    for tick in 0..HORIZON {
        let input = if tick < ticks { way | Input::FIRE } else { Input::FIRE };
        future.step([input, Input::NONE], &mut Silent);
        health_lead += 8 * future.health(Seat::First) - future.health(Seat::Second);
    }
    let me = &future.players[0];
    let opponent = future.exact_place(Seat::Second);
    let distance = |to: Vector| (to - me.place).length();
    let crowding = (COMFORT - distance(opponent)).max(0);
    let goal = future.coins.lying().map(distance).min();
    let detour = goal.unwrap_or_else(|| distance(Vector { x: FIELD.x / 2, y: opponent.y }));
    i64::from(health_lead) * 10_000 + i64::from(me.coins * 60_000 - 2 * crowding - detour)
}
