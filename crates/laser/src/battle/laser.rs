//! A laser in flight.

use engine::Seat;

use crate::TICKS_PER_SECOND;
use crate::geometry::{PIXEL, Path, Vector};
use crate::level::LASER_SPEED;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Laser {
    pub(crate) owner: Seat,
    pub(crate) place: Vector,
    pub(crate) velocity: Vector,
    pub(super) damage: i32,
    ticks_left: i32,
}

impl Laser {
    pub(super) const RADIUS: i32 = 4 * PIXEL;

    /// A laser lasts a second; a slow one lasts until it has flown as far as an ordinary one.
    pub(super) fn new(owner: Seat, place: Vector, velocity: Vector, damage: i32) -> Self {
        let speed = velocity.length().clamp(1, LASER_SPEED);
        let ticks_left = TICKS_PER_SECOND as i32 * LASER_SPEED / speed;
        Self { owner, place, velocity, damage, ticks_left }
    }

    /// All that it sweeps in this tick, so that no speed carries it through a target.
    pub(super) fn path(&self) -> Path {
        Path { from: self.place, by: self.velocity }
    }

    /// Moves on, and says whether it still flies.
    pub(super) fn advance(&mut self) -> bool {
        self.place = self.place + self.velocity;
        self.ticks_left -= 1;
        self.ticks_left > 0 && self.place == self.place.kept_on_field(0)
    }
}
