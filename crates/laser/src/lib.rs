//! Duelyard's laser duel: a simulation in whole numbers, at 60 ticks a second.
//!
//! A [`Battle`] steps from one state to the next on the players' [`Input`]s and nothing else,
//! so it runs the same on every machine:
//!
//! ```
//! use duelyard_laser::{Battle, Character, Entrant, Input, Level, Lineup, Outcome};
//! use engine::{Seat, Silent};
//!
//! let level = Level::from_toml(b"boss = { health = 1, attacks = [] }")?;
//! let name = String::from("Ada").try_into()?;
//! let lineup = Lineup::Solo(Entrant { name, character: Character::Pip, power: None });
//!
//! let mut battle = Battle::new(level.into(), &lineup, 7);
//! while !battle.is_over() {
//!     battle.step([Input::FIRE, Input::NONE], &mut Silent);
//! }
//! assert_eq!(battle.verdict().map(|end| end.outcome), Some(Outcome::Won(Seat::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Session`] puts menus, a countdown and a [`Campaign`] round battles, and says what to send
//! to a browser. It writes each battle down as a [`Bout`], and a [`Replay`] is a list of those.

mod battle;
mod bounded;
mod campaign;
mod cast;
mod event;
mod frame;
mod geometry;
mod input;
mod level;
mod pilot;
mod replay;
mod scene;
mod session;
mod tick;

pub use battle::Battle;
pub use bounded::{Line, LineError, Name};
pub use campaign::{Campaign, Stage, duel_fields};
pub use cast::{Character, Entrant, Lineup, Portrait, Power, Scenery};
pub use event::{Event, Outcome, Verdict};
pub use frame::Frame;
pub use input::{Input, UnknownButtons};
pub use level::{Level, LevelError};
pub use pilot::Pilot;
pub use replay::{Bout, Film, GAME, Replay, ReplayError};
pub use session::{Command, News, Session, Told};
pub use tick::{TICKS_PER_SECOND, Tick};
