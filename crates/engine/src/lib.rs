//! What Duelyard's games share: chance, match records and a plain exact solver.
//!
//! A rule asks a [`Chance`] for each random choice. The same rule then serves play, with an
//! [`Rng`], and analysis, with [`outcomes`]:
//!
//! ```
//! use duelyard_engine::{Chance, Rng, outcomes};
//!
//! fn two_dice(chance: &mut impl Chance) -> u32 {
//!     chance.below(6) + chance.below(6) + 2
//! }
//!
//! assert!((2..=12).contains(&two_dice(&mut Rng::new(7))));
//!
//! let seven: f64 = outcomes(two_dice).filter(|&(_, sum)| sum == 7).map(|(p, _)| p).sum();
//! assert!((seven - 1.0 / 6.0).abs() < 1e-12);
//! ```
//!
//! A turn-based game implements [`Game`]. That gives it a [`Record`] to replay, the exact
//! [`Solution`] of small positions, and the checks in [`conformance`].

mod chance;
pub mod conformance;
mod enumeration;
mod events;
mod game;
pub mod names;
mod record;
mod rng;
mod script;
mod solver;
pub mod text;

pub use chance::{Chance, Drawn};
pub use enumeration::{Enumeration, outcomes};
pub use events::{Events, Silent};
pub use game::{Game, IllegalMove, Seat};
pub use record::{Record, RecordError, Step, recorded_game};
pub use rng::Rng;
pub use script::{Script, Transcript};
pub use solver::{Solution, TooManyPositions};
