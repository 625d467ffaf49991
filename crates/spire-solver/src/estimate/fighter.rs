//! Plays a fight to its end by a judge's plans.

use engine::{Chance, Rng};
use spire::search::Frame;
use spire::{Move, Position};

use super::judge::Judge;
use super::lessons::Lessons;
use super::planner::Planner;
use crate::Finished;
use crate::rules::{self, Reached, Watched};

/// A fight that takes more planning than this, some milliseconds, has stalled and counts as lost.
const MOST_WORK: u64 = 200_000;
/// While learning, one turn in so many is played by whim, so that a slow card gets its chance.
const WHIMSICAL_TURNS: u32 = 5;
/// The most HP that a whim will give up.
const WHIMS: [f32; 3] = [3.0, 8.0, 20.0];

/// The luck of one fight. Each stage of each turn has a sequence of its own, so that two fights
/// with the same luck stay alike after they have been played differently.
#[derive(Clone, Copy)]
pub(crate) struct Luck(pub(crate) u64);

impl Luck {
    /// The luck of one of many fights.
    pub(crate) fn numbered(seed: u64, number: u64) -> Self {
        Self(Rng::stream(seed, number).bits())
    }

    fn of(self, turn: u32, stage: Reached) -> Rng {
        Rng::stream(self.0, u64::from(turn) << 8 | stage as u64)
    }
}

pub(crate) struct Fighter<'a> {
    knowledge: (&'a Frame, &'a Judge),
    pub(super) planner: Planner,
    position: Position,
    line: Vec<Move>,
}

impl<'a> Fighter<'a> {
    pub(crate) fn new(frame: &'a Frame, judge: &'a Judge) -> Self {
        let position = Position::opening();
        Self {
            knowledge: (frame, judge),
            planner: Planner::new(&position),
            position,
            line: Vec::new(),
        }
    }

    /// Plays `opening` and then its own plans. Given `lessons`, it explores and takes notes.
    pub(crate) fn finish(
        &mut self,
        start: &Position,
        opening: &[Move],
        luck: Luck,
        mut lessons: Option<&mut Lessons>,
    ) -> Finished {
        self.position.clone_from(start);
        self.line.clear();
        self.line.extend(opening);
        // The player's own randomness: nothing drawn from it tells what the fight holds.
        let mut private = Rng::stream(!luck.0, u64::MAX);
        let (mut turns, mut moves, limit) = (1, 0, self.planner.work + MOST_WORK);
        let (mut chance, mut whim) = (luck.of(turns, Reached::Decision), 0.0);
        while self.position.result().is_none() && self.planner.work < limit {
            if self.line.is_empty() {
                let noise = std::mem::take(&mut whim);
                let regret = self.planner.plan(
                    &self.position,
                    self.knowledge,
                    noise,
                    &mut private,
                    &mut self.line,
                );
                lessons.iter_mut().for_each(|lessons| lessons.note_regret(regret));
            }
            if self.play_line(&mut chance, &mut moves) != Reached::Roll {
                continue;
            }
            if let Some(lessons) = &mut lessons {
                lessons.note_turn(&self.position, self.knowledge.1);
                let roll = private.below(WHIMSICAL_TURNS * WHIMS.len() as u32);
                whim = WHIMS.get(roll as usize).copied().unwrap_or(0.0);
            }
            turns += 1;
            rules::roll(&mut self.position, &mut luck.of(turns, Reached::Roll));
            rules::draw(&mut self.position, &mut luck.of(turns, Reached::Draw));
            chance = luck.of(turns, Reached::Decision);
        }
        let hp = self.position.result().map_or(0, |_| self.position.player().hp());
        Finished { hp: hp as u16, turns, moves }
    }

    /// Follows the line until chance has had a say, which calls for a new plan.
    fn play_line(&mut self, chance: &mut Rng, moves: &mut u32) -> Reached {
        let mut reached = Reached::Decision;
        for chosen in self.line.drain(..) {
            let mut chance = Watched::new(&mut *chance);
            reached = rules::step(&mut self.position, chosen, &mut chance);
            *moves += 1;
            self.planner.work += 1;
            if chance.was_asked() {
                break;
            }
        }
        reached
    }
}
