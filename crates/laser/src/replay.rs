//! Battles written down, to be checked and watched.

use std::sync::Arc;

use engine::{Events, Record, RecordError, Silent};
use serde::{Deserialize, Serialize};

use crate::frame::FRAME_TICKS;
use crate::scene::Scene;
use crate::{Battle, Campaign, Event, Frame, Input, Level, Lineup, Tick, Verdict};

const GAME: &str = "laser";

/// A finished battle, with all that it takes to play it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    /// The level as it was then, whatever has become of its file.
    pub level: Arc<Level>,
    /// Who fought.
    pub lineup: Lineup,
    /// The battle's seed.
    pub seed: u32,
    /// Each change of the buttons: after how many ticks, and what each seat held from then on.
    pub inputs: Vec<(Tick, [Input; 2])>,
    /// What it came to.
    pub verdict: Verdict,
}

/// A battle as the frames that a browser plays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Film {
    scene: Scene,
    frames: Vec<Frame>,
    verdict: Verdict,
}

impl Bout {
    /// The battle before its first tick.
    pub fn start(&self) -> Battle {
        Battle::new(self.level.clone(), &self.lineup, self.seed)
    }

    /// The buttons held on each tick, without end.
    pub fn buttons(&self) -> impl Iterator<Item = [Input; 2]> {
        let mut changes = self.inputs.iter().peekable();
        (0..).scan([Input::NONE; 2], move |held, age| {
            if let Some((_, buttons)) = changes.next_if(|(from, _)| *from == Tick(age)) {
                *held = *buttons;
            }
            Some(*held)
        })
    }

    /// Plays it again, and returns the finished battle.
    pub fn play(&self, events: &mut impl Events<Event>) -> Battle {
        let mut battle = self.start();
        for buttons in self.buttons() {
            battle.step(buttons, events);
            if battle.is_over() {
                break;
            }
        }
        battle
    }

    /// Plays it again for a viewer.
    pub fn film(&self) -> Film {
        let mut battle = self.start();
        let scene = Scene::new(&battle, &self.lineup);
        let (mut frames, mut events) = (vec![Frame::new(&battle, Tick(0), Vec::new())], Vec::new());
        for buttons in self.buttons() {
            battle.step(buttons, &mut events);
            if battle.is_over() || battle.age().0.is_multiple_of(FRAME_TICKS) {
                frames.push(Frame::new(&battle, battle.age(), std::mem::take(&mut events)));
            }
            if battle.is_over() {
                break;
            }
        }
        Film { scene, frames, verdict: self.verdict.clone() }
    }

    fn verify(&self, number: usize) -> Result<(), ReplayError> {
        let in_order = self.inputs.is_sorted_by(|earlier, later| earlier.0 < later.0);
        if !in_order || self.inputs.last().is_some_and(|(from, _)| *from >= self.verdict.ticks) {
            return Err(ReplayError::Inputs(number));
        }
        match self.play(&mut Silent).verdict() {
            Some(found) if found != self.verdict => {
                Err(ReplayError::Verdict { number, claimed: self.verdict.clone(), found })
            }
            _ => Ok(()),
        }
    }
}

/// One battle or a campaign's worth, as the file that `duelyard replay` reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Replay(Record<(), Bout>);

/// Why a replay is not believed. Battles are counted from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is not a record of this game.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// It holds no battle, or more than a campaign can.
    #[error("this replay holds {0} battles: it must hold 1 to {most}", most = Campaign::MOST_STAGES)]
    Length(usize),
    /// A battle's inputs cannot have been given.
    #[error("battle {0} of the replay has inputs that are out of order or come after its end")]
    Inputs(usize),
    /// A battle's inputs lead to another end than it claims.
    #[error("battle {number} of the replay claims {claimed}, but its inputs give {found}")]
    Verdict {
        /// Which battle.
        number: usize,
        /// What the file says.
        claimed: Verdict,
        /// What the rules say.
        found: Verdict,
    },
}

impl Replay {
    /// Gathers battles, in the order in which they were fought.
    pub fn new(bouts: Vec<Bout>) -> Self {
        let mut record = Record::new(GAME, ());
        record.steps = bouts;
        Self(record)
    }

    /// Reads a replay, and plays each battle to check what it claims.
    ///
    /// # Errors
    ///
    /// Names the first battle that does not hold.
    pub fn from_json(json: &str) -> Result<Self, ReplayError> {
        let record: Record<(), Bout> = Record::from_json(GAME, json)?;
        if !(1..=Campaign::MOST_STAGES).contains(&record.steps.len()) {
            return Err(ReplayError::Length(record.steps.len()));
        }
        (1..).zip(&record.steps).try_for_each(|(number, bout)| bout.verify(number))?;
        Ok(Self(record))
    }

    /// The file's contents.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a replay holds nothing that JSON cannot")
    }

    /// Its battles.
    pub fn bouts(&self) -> &[Bout] {
        &self.0.steps
    }

    /// The first seat's score over all battles, and the time that they took.
    pub fn total(&self) -> (u32, Tick) {
        total(self.bouts())
    }
}

pub(crate) fn total(bouts: &[Bout]) -> (u32, Tick) {
    bouts.iter().fold((0, Tick(0)), |(score, time), Bout { verdict, .. }| {
        (score + verdict.scores.first().unwrap_or(&0), time + verdict.ticks.0)
    })
}
