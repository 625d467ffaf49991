//! Blocks that stop players and lasers.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::battle::PLAYER_RADIUS;
use crate::bounded::Bounded;
use crate::geometry::{FIELD, PIXEL, Rect, STARTS, Vector};

/// A block that lies on the field and leaves the starts free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cover(#[serde(deserialize_with = "well_placed")] Block);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of x, y, width and height")]
struct Block {
    x: Bounded<0, { FIELD.x / PIXEL }>,
    y: Bounded<0, { FIELD.y / PIXEL }>,
    width: Bounded<10, { FIELD.x / PIXEL }>,
    height: Bounded<10, { FIELD.y / PIXEL }>,
}

#[derive(Debug, thiserror::Error)]
enum Misplaced {
    #[error("the cover at x = {0}, y = {1} sticks out of the 900 by 600 field: move or shrink it")]
    OffField(i32, i32),
    #[error("the cover at x = {0}, y = {1} blocks a start (150, 300 or 750, 300): move it away")]
    OnStart(i32, i32),
}

impl Cover {
    pub(crate) fn rect(self) -> Rect {
        let Block { x, y, width, height } = self.0;
        let corner = Vector::pixels(x.0, y.0);
        let opposite = corner + Vector::pixels(width.0, height.0);
        Rect { left: corner.x, top: corner.y, right: opposite.x, bottom: opposite.y }
    }
}

/// Unlike `try_from`, this fails while the block is being read, so the error has its line.
fn well_placed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Block, D::Error> {
    let block = Block::deserialize(deserializer)?;
    let rect = Cover(block).rect();
    if rect.right > FIELD.x || rect.bottom > FIELD.y {
        Err(D::Error::custom(Misplaced::OffField(block.x.0, block.y.0)))
    } else if STARTS.iter().any(|&start| rect.grown(PLAYER_RADIUS).contains(start)) {
        Err(D::Error::custom(Misplaced::OnStart(block.x.0, block.y.0)))
    } else {
        Ok(block)
    }
}
