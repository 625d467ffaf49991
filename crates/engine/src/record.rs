//! The match record: a setup, and everything that happened after it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::names::fold;
use crate::script::Transcript;
use crate::text::{excerpt, in_plain_words};
use crate::{Chance, Events, Game, IllegalMove, Script, Seat};

const FORMAT: &str = "duelyard-replay";
const VERSION: u32 = 1;

/// A match that can be played back, as `duelyard replay` reads it.
///
/// A turn-based game's steps are [`Step`]s. They hold what chance decided and no seed, so a
/// record tells nothing about what is still to come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record<Setup, S> {
    #[serde(flatten)]
    header: Header,
    /// What the match began with.
    pub setup: Setup,
    /// What happened, in order.
    pub steps: Vec<S>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(expecting = "a replay, as an object")]
struct Header {
    format: String,
    version: u32,
    game: String,
}

/// A move, with the answers that chance gave while it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with a seat and a move")]
pub struct Step<Move> {
    /// Who moved.
    pub seat: Seat,
    /// What they chose.
    #[serde(rename = "move")]
    pub chosen: Move,
    /// The answers, for a [`Script`].
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<u32>,
}

/// Why a record cannot be played back.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text is not a record, or a part is missing or wrong.
    #[error("this is not a readable Duelyard replay: {0}")]
    Unreadable(String),
    /// The text is a document of another kind.
    #[error("this is not a Duelyard replay: its format is {0:?}, not {FORMAT:?}")]
    OtherFormat(String),
    /// A later release wrote it.
    #[error("this replay has version {0}, and this Duelyard reads up to {VERSION}: upgrade it")]
    TooNew(u32),
    /// It records another game than the one asked for.
    #[error("this is a replay of {found:?}, not of {wanted:?}")]
    OtherGame {
        /// The game that was asked for.
        wanted: &'static str,
        /// The game that it names.
        found: String,
    },
    /// A step, counted from 1, breaks the rules.
    #[error("step {0} of the replay cannot be played: {1}")]
    Illegal(usize, IllegalMove),
    /// A step, counted from 1, has rolls that its move cannot have had.
    #[error("step {0} of the replay has rolls that do not fit its move")]
    Rolls(usize),
}

/// The name of the game that a record is of.
///
/// # Errors
///
/// If `json` is not a record, or comes from a later release.
pub fn recorded_game(json: &str) -> Result<String, RecordError> {
    let header: Header = parse(json)?;
    if header.format != FORMAT {
        return Err(RecordError::OtherFormat(header.format));
    }
    if header.version > VERSION {
        return Err(RecordError::TooNew(header.version));
    }
    Ok(header.game)
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, RecordError> {
    let mut track = serde_path_to_error::Track::new();
    let mut reader = serde_json::Deserializer::from_str(json);
    let value = T::deserialize(serde_path_to_error::Deserializer::new(&mut reader, &mut track));
    value.and_then(|value| reader.end().map(|()| value)).map_err(|error| {
        RecordError::Unreadable(match track.path().to_string().trim_matches(['.', '?']) {
            "" => in_plain_words(error),
            field => format!("{}: {}", excerpt(field), in_plain_words(error)),
        })
    })
}

impl<Setup, S> Record<Setup, S> {
    /// A record of `game` in which nothing has happened yet.
    pub fn new(game: &str, setup: Setup) -> Self {
        let header = Header { format: FORMAT.into(), version: VERSION, game: game.into() };
        Self { header, setup, steps: Vec::new() }
    }
}

impl<Setup: DeserializeOwned, S: DeserializeOwned> Record<Setup, S> {
    /// Reads a record of `game`.
    ///
    /// # Errors
    ///
    /// If `json` is not a record, is of another game, or comes from a later release.
    pub fn from_json(game: &'static str, json: &str) -> Result<Self, RecordError> {
        match recorded_game(json)? {
            found if fold(&found) == game => parse(json),
            found => Err(RecordError::OtherGame { wanted: game, found }),
        }
    }
}

impl<Setup, Move> Record<Setup, Step<Move>> {
    /// Plays every step on `game`, which must be the position that the setup describes.
    ///
    /// # Errors
    ///
    /// Names the first step that the rules refuse.
    pub fn replay<G: Game<Move = Move>>(
        &self,
        game: &mut G,
        events: &mut impl Events<G::Event>,
    ) -> Result<(), RecordError> {
        (1..).zip(&self.steps).try_for_each(|(number, step)| step.replay(number, game, events))
    }
}

impl<Move> Step<Move> {
    /// Makes a move and writes it down.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn play<G: Game<Move = Move>>(
        game: &mut G,
        seat: Seat,
        chosen: Move,
        chance: &mut impl Chance,
        events: &mut impl Events<G::Event>,
    ) -> Result<Self, IllegalMove> {
        let mut transcript = Transcript { source: chance, rolls: Vec::new() };
        game.play(seat, &chosen, &mut transcript, events)?;
        Ok(Self { seat, chosen, rolls: transcript.rolls })
    }

    /// Makes the move again, with the same luck. `number` names the step in an error.
    ///
    /// # Errors
    ///
    /// If the move is illegal, or its rolls are not the ones that the rules ask for.
    pub fn replay<G: Game<Move = Move>>(
        &self,
        number: usize,
        game: &mut G,
        events: &mut impl Events<G::Event>,
    ) -> Result<(), RecordError> {
        let mut script = Script::new(&self.rolls);
        game.play(self.seat, &self.chosen, &mut script, events)
            .map_err(|reason| RecordError::Illegal(number, reason))?;
        if script.fitted() { Ok(()) } else { Err(RecordError::Rolls(number)) }
    }
}
