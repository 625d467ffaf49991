//! Duelyard's pages, rooms and storage.
//!
//! [`Server::bind`] opens the database and the port, and [`Server::run`] serves until it is told
//! to stop.

mod app;
mod arena;
mod assets;
mod entropy;
mod guard;
mod home;
mod laser;
mod page;
mod pool;
mod problem;
mod rooms;
mod routes;
mod rps;
mod server;
mod spire;
mod store;
mod visitor;

pub use crate::arena::{ImportCounts, SaveError, SavedFighters};
pub use crate::spire::Coach;
pub use entropy::fresh_seed;
pub use guard::{PublicUrl, PublicUrlError, RateLimit};
pub use server::{Config, Server, StartError};
pub use store::OpenError;
