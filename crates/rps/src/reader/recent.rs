//! The last few hands.

use engine::Seat;

use super::lean::Lean;
use crate::{Hand, Throw};

/// How far back a context can look.
const DEPTH: usize = 5;

/// Before there have been enough hands, the missing ones count as ties of rock.
#[derive(Clone, Debug, Default)]
pub(super) struct Recent {
    /// Each seat's throws as 0, 1 and 2, the latest first.
    pub(super) throws: [[usize; DEPTH]; 2],
    /// The number of hands so far.
    pub(super) count: usize,
}

impl Recent {
    pub(super) fn push(&mut self, hand: Hand) {
        for seat in Seat::BOTH {
            self.throws[seat].rotate_right(1);
            self.throws[seat][0] = hand.throw(seat) as usize;
        }
        self.count += 1;
    }

    /// What `seat` threw, `age` hands before the last one.
    pub(super) fn lean(&self, seat: Seat, age: usize) -> Lean {
        if age < self.count { Throw::ALL[self.throws[seat][age]].into() } else { Lean::NONE }
    }
}
