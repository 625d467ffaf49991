//! Rock-paper-scissors against a bot, and the table that rooms share with it.

mod habits;
mod history;
mod link;
pub(crate) mod room;
mod solo;
mod table;

use axum::Router;
use axum::routing::{get, post};

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/rps", get(solo::page))
        .route("/rps/throw", post(solo::throw))
        .route("/rps/replay", get(solo::replay))
        .route("/rps/habits", get(habits::page))
}
