//! Spire's pages: the analysis board, and the ways to bring a fight to it.

mod api;
mod art;
mod board;
mod card;
mod frame;
mod line;
mod luck;
mod play;
mod query;
mod solver;
mod stream;

use axum::routing::get;
use axum::{Extension, Router};

use crate::app::App;

pub(crate) fn routes() -> Router<App> {
    Router::new()
        .route("/spire", get(play::page))
        .route("/spire/position", get(api::position))
        .route("/spire/replay", get(api::replay))
        .route("/api/spire/moves", get(api::moves))
        .route("/api/spire/solve", get(api::solve))
        .route("/api/spire/panel/analysis", get(api::analysis_panel))
        .route("/api/spire/panel/review", get(api::review_panel))
        .layer(Extension(solver::Solver::default()))
}
