//! Spire's pages: the analysis board, and the ways to bring a fight to it.

mod api;
mod art;
mod board;
mod card;
mod coach;
mod deck;
mod editor;
mod forms;
mod frame;
mod import;
mod line;
mod luck;
mod new_fight;
mod play;
mod query;
mod solver;
mod stream;

use std::sync::Arc;

use axum::routing::get;
use axum::{Extension, Router};

pub use self::coach::Coach;
pub(crate) use self::coach::Coaching;
use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/spire", get(play::page))
        .route("/spire/position", get(api::position))
        .route("/spire/replay", get(api::replay))
        .route("/spire/new", get(new_fight::page).post(new_fight::page))
        .route("/spire/edit", get(editor::open).post(editor::submit))
        .route("/spire/import", get(import::page).post(import::page))
        .route("/spire/deck", get(deck::page).post(deck::page))
        .route("/spire/coach", get(coach::page::show))
        .route("/spire/coach/events", get(coach::page::events))
        .route("/spire/coach/{id}", get(coach::page::review))
        .route("/api/spire/moves", get(api::moves))
        .route("/api/spire/solve", get(api::solve))
        .route("/api/spire/panel/analysis", get(api::analysis_panel))
        .route("/api/spire/panel/review", get(api::review_panel))
        .route("/api/spire/panel/deck", get(deck::panel))
        .layer(Extension(Arc::new(solver::Solver::default())))
}
