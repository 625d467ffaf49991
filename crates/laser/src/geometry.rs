//! Whole-number geometry.
//!
//! Every division here rounds towards zero, so a mirrored question has an exactly mirrored
//! answer. That is what makes a duel fair.

use std::ops::{Add, Neg, Sub};

use serde::Serialize;

use crate::TICKS_PER_SECOND;

/// Units in a pixel. At this size a speed in pixels a second is also one in units a tick.
pub(crate) const PIXEL: i32 = TICKS_PER_SECOND as i32;

/// The size of every field.
pub(crate) const FIELD: Vector = Vector::pixels(900, 600);

/// Where the first seat starts, and where the second seat or the boss does.
pub(crate) const STARTS: [Vector; 2] = [Vector::pixels(150, 300), Vector::pixels(750, 300)];

/// A place, measured from the field's top left corner, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vector {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Vector {
    pub(crate) const ZERO: Self = Self { x: 0, y: 0 };

    pub(crate) const fn pixels(x: i32, y: i32) -> Self {
        Self { x: x * PIXEL, y: y * PIXEL }
    }

    pub(crate) fn in_pixels(self) -> [i32; 2] {
        [self.x / PIXEL, self.y / PIXEL]
    }

    fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    pub(crate) fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    pub(crate) fn is_within(self, distance: i32, of: Self) -> bool {
        (self - of).dot(self - of) <= i64::from(distance).pow(2)
    }

    fn scaled(self, above: i64, below: i64) -> Self {
        let scale = |part| (i64::from(part) * above / below) as i32;
        Self { x: scale(self.x), y: scale(self.y) }
    }

    /// The same direction with another length. Zero stays zero.
    pub(crate) fn resized(self, length: i32) -> Self {
        // Eight more bits keep the length of a short vector accurate.
        self.scaled(i64::from(length) << 8, (self.dot(self) << 16).isqrt().max(1))
    }

    /// Turned clockwise.
    pub(crate) fn turned(self, degrees: i32) -> Self {
        let across = Self { x: -self.y, y: self.x };
        self.scaled(sine(degrees + 90), WHOLE) + across.scaled(sine(degrees), WHOLE)
    }

    /// The nearest place at which a body of `radius` is wholly on the field.
    pub(crate) fn kept_on_field(self, radius: i32) -> Self {
        Self {
            x: self.x.clamp(radius, FIELD.x - radius),
            y: self.y.clamp(radius, FIELD.y - radius),
        }
    }

    pub(crate) fn mirrored(self) -> Self {
        Self { x: FIELD.x - self.x, ..self }
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Neg for Vector {
    type Output = Self;

    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

/// One, as a fixed-point fraction.
const WHOLE: i64 = 1 << 16;

/// Bhaskara's approximation, which is within 0.002 and exact at right angles.
fn sine(degrees: i32) -> i64 {
    let degrees = i64::from(degrees.rem_euclid(360));
    let arch = degrees % 180 * (180 - degrees % 180);
    let height = WHOLE * 4 * arch / (40_500 - arch);
    if degrees < 180 { height } else { -height }
}

/// An upright rectangle. Its edges are outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Rect {
    pub(crate) left: i32,
    pub(crate) top: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
}

impl Rect {
    pub(crate) fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    pub(crate) fn contains(self, place: Vector) -> bool {
        self.left < place.x && place.x < self.right && self.top < place.y && place.y < self.bottom
    }
}

/// The stretch that something covers in one tick.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Path {
    pub(crate) from: Vector,
    pub(crate) by: Vector,
}

impl Path {
    pub(crate) fn end(self) -> Vector {
        self.from + self.by
    }

    /// Whether any point of the path is within `radius` of `centre`.
    pub(crate) fn touches(self, centre: Vector, radius: i32) -> bool {
        let span = self.by.dot(self.by).max(1);
        let along = (centre - self.from).dot(self.by).clamp(0, span);
        (self.from + self.by.scaled(along, span)).is_within(radius, centre)
    }

    /// The part before it enters `rect`, if it does. A path that starts inside is let out.
    pub(crate) fn stopped_by(self, rect: Rect) -> Option<Self> {
        let reach = rect.grown(self.by.x.abs().max(self.by.y.abs()));
        if !reach.contains(self.from) {
            return None;
        }
        let (enters_x, leaves_x) = crossing(self.from.x, self.by.x, rect.left, rect.right)?;
        let (enters_y, leaves_y) = crossing(self.from.y, self.by.y, rect.top, rect.bottom)?;
        let enters = enters_x.max(enters_y);
        ((0..WHOLE).contains(&enters) && enters < leaves_x.min(leaves_y))
            .then(|| Self { by: self.by.scaled(enters, WHOLE), ..self })
    }
}

/// The fractions of a move along one axis at which it enters and leaves `low..high`.
fn crossing(from: i32, by: i32, low: i32, high: i32) -> Option<(i64, i64)> {
    if by == 0 {
        return (low < from && from < high).then_some((i64::MIN, i64::MAX));
    }
    let [low, high] = [low, high].map(|edge| i64::from(edge - from) * WHOLE / i64::from(by));
    Some((low.min(high), low.max(high)))
}
