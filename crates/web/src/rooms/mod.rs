//! Rooms: a game for two by a link, or a real-time game in one browser.
//!
//! Each open room is one [task] that owns its [state](room) and its [sockets](peer), so a move
//! takes no lock and crosses no channel but the [journal]'s. A game plugs in through
//! [`RoomGame`] and a line in [`games`].

mod audience;
mod code;
mod directory;
mod fields;
mod game;
mod games;
mod journal;
mod lobby;
mod page;
mod panel;
mod peer;
mod protocol;
mod replay;
mod room;
mod routes;
mod storage;
mod table;
mod task;
#[cfg(test)]
mod tests;
mod timing;
mod turn_based;
mod turns;

pub(crate) use self::directory::Rooms;
pub(crate) use self::fields::Fields;
pub(crate) use self::game::{Effects, Look, Outcome, Past, Refusal, Role, RoomGame, Start};
pub(crate) use self::lobby::host_fields;
pub(crate) use self::peer::Outbox;
use self::protocol::Format;
pub(crate) use self::routes::routes;
pub(crate) use self::turn_based::{Board, MOVE_FORM, TurnBased, move_value};
pub(crate) use self::turns::Turns;
