//! The rules and notations of a Slay the Spire fight (unofficial): the Ironclad against Act 1.
//!
//! A [`Position`] is always legal. It comes from a link, from JSON by way of an unchecked
//! [`Setup`], or from a [`Loadout`] and an [`Encounter`]. A [`Move`] changes it, asking a
//! [`Chance`](engine::Chance) for each random choice:
//!
//! ```
//! use duelyard_spire::{Budget, Position, Power};
//! use engine::{Rng, Silent};
//!
//! let mut position: Position = "hp=70&hand=Bash,Defend".parse()?;
//! let bash = position.read_move("Play Bash on Jaw Worm")?;
//! position.apply(bash, &mut Rng::new(1), &mut Silent);
//! assert_eq!(position.enemies()[0].hp(), 34);
//! assert_eq!(position.enemies()[0].power(Power::Vulnerable), 2);
//!
//! // The same rules list every outcome: here the worm bellows or thrashes next.
//! let outcomes = position.outcomes(position.read_move("End turn")?, Budget::OVERVIEW);
//! assert_eq!(outcomes.listed[0].chance, 0.590625);
//!
//! assert_eq!(position.to_string().parse::<Position>()?, position);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod content;
mod event;
pub mod import;
pub mod limits;
mod notation;
mod outcomes;
mod playout;
mod record;
mod report;
mod rules;
#[doc(hidden)]
pub mod search;
mod state;
mod text;

pub use content::card_def::{CardKind, Rarity};
pub use content::cards::CardId;
pub use content::effect::Pick;
pub use content::encounters::{Encounter, EncounterPool};
pub use content::enemies::EnemyKind;
pub use content::enemy_def::Rank;
pub use content::enemy_moves::EnemyMove;
pub use content::potions::Potion;
pub use content::powers::Power;
pub use content::relic_def::Counter;
pub use content::relics::Relic;
pub use event::{Event, Who};
pub use notation::annotated::{Annotated, Notes};
pub use notation::card::CardError;
pub use notation::moves::{Move, MoveError};
pub use notation::power::PowerError;
pub use notation::problem::{InvalidPosition, Problem};
pub use notation::setup::{EnemySetup, PendingSetup, PowerSetup, Setup};
pub use outcomes::{Budget, Outcome, Outcomes};
pub use playout::Playout;
pub use record::{FightRecord, GAME, Played};
pub use report::{MoveReport, MovesReport};
pub use rules::legal::Refusal;
pub use rules::start::{Entrant, Loadout};
pub use state::card::{Card, Cost};
pub use state::enemy::Enemy;
pub use state::pending::Pending;
pub use state::piles::Pile;
pub use state::player::Player;
pub use state::position::{FightResult, Position};
pub use text::{Intent, IntentKind};
