//! The coins on the field.

use engine::{Chance, Events, Rng};

use super::{PLAYER_RADIUS, Player};
use crate::geometry::{FIELD, PIXEL, STARTS, Vector};
use crate::{Event, Level};

const REACH: i32 = PLAYER_RADIUS + 14 * PIXEL;
/// The room that a coin keeps from the field's edge, the starts and other coins.
const ROOM: i32 = 56 * PIXEL;
/// On a field too crowded for that, a coin takes the last place that was tried.
const TRIES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Coins {
    pub(crate) places: Vec<Vector>,
    /// A bit for each place whose coin is still there.
    pub(crate) left: u32,
}

impl Coins {
    /// Lays coins in mirrored pairs, and an odd one on the centre line.
    pub(super) fn scatter(level: &Level, rng: &mut Rng) -> Self {
        let count = level.coins.0 as usize;
        let mut places = Vec::with_capacity(count);
        while places.len() + 1 < count {
            let place = free_place(ROOM, FIELD.x / 2 - ROOM / 2, level, &places, rng);
            places.extend([place, place.mirrored()]);
        }
        if places.len() < count {
            places.push(free_place(FIELD.x / 2, FIELD.x / 2, level, &places, rng));
        }
        Self { places, left: (1 << count) - 1 }
    }

    pub(crate) fn lying(&self) -> impl Iterator<Item = Vector> {
        let places = self.places.iter().enumerate();
        places.filter(|(index, _)| self.left >> index & 1 == 1).map(|(_, &place)| place)
    }

    /// Players who reach a coin on the same tick both get it.
    pub(super) fn collect(&mut self, players: &mut [Player], events: &mut impl Events<Event>) {
        let lying = self.left;
        for player in players {
            for (index, place) in self.places.iter().enumerate() {
                if lying >> index & 1 == 1 && place.is_within(REACH, player.place) {
                    self.left &= !(1 << index);
                    player.coins += 1;
                    events.emit(|| Event::Coin(player.seat, place.in_pixels()));
                }
            }
        }
    }
}

fn free_place(left: i32, right: i32, level: &Level, taken: &[Vector], rng: &mut Rng) -> Vector {
    let mut between = |low: i32, high: i32| low + rng.below(high.abs_diff(low) + 1) as i32;
    let is_free = |place: Vector| {
        STARTS.iter().chain(taken).all(|other| !other.is_within(ROOM, place))
            && (level.cover.iter().map(|block| block.rect().grown(PLAYER_RADIUS)))
                .all(|wall| !wall.contains(place) && !wall.contains(place.mirrored()))
    };
    let mut place = Vector::ZERO;
    for _ in 0..TRIES {
        place = Vector { x: between(left, right), y: between(ROOM, FIELD.y - ROOM) };
        if is_free(place) {
            break;
        }
    }
    place
}
