//! A player that finishes fights quickly, without peeking.

use spire::Position;
use spire::search::Frame;

use super::fighter::{Fighter, Luck};
use super::judge::Judge;
use super::lessons::{ROUND, School};
use crate::Objective;
use crate::workers::Workers;

/// Plays each turn by the line whose end it thinks best. It never sees a draw or a roll to come.
#[derive(Clone)]
#[doc(hidden)]
pub struct Player {
    pub(crate) judge: Judge,
}

/// How a fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub struct Finished {
    /// The HP after it: 0 for a death, or for a fight that stalled.
    pub hp: u16,
    /// The turns that it lasted.
    pub turns: u32,
    /// The moves made.
    pub moves: u32,
}

impl Player {
    /// Looks one turn ahead, and trades its own HP against the enemies' at a fixed rate.
    pub fn greedy() -> Self {
        Self { judge: Judge { objective: Objective::Hp, network: None } }
    }

    /// Learns a fight by playing about `fights` of it, from `starts` in turn. A few thousand do.
    pub fn train(starts: &[Position], fights: u32, objective: Objective, seed: u64) -> Self {
        let (mut school, workers) = (School::new(objective, seed), Workers::new(1));
        let going = starts.iter().filter(|start| start.result().is_none());
        let frames: Vec<_> = going.map(|start| (Frame::new(start), start)).collect();
        for (frame, start) in frames.iter().cycle().take(u64::from(fights).div_ceil(ROUND) as usize)
        {
            school.round(frame, &[(start, &[])], &workers, || false);
        }
        Self { judge: school.judge }
    }

    /// Plays a fight to its end. The same `luck` gives the same draws and rolls, as far as the
    /// fights allow.
    pub fn finish(&self, position: &Position, luck: u64) -> Finished {
        Fighter::new(&Frame::new(position), &self.judge).finish(position, &[], Luck(luck), None)
    }
}
