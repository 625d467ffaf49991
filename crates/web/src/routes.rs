//! The router: each game's routes, under the layers that they share.

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state, map_response};
use axum::routing::get;
use tower_http::catch_panic::CatchPanicLayer;

use crate::app::App;
use crate::{assets, guard, home, problem, rooms, visitor};

const LARGEST_BODY: usize = 5 << 20;

pub(crate) fn router(app: App) -> Router {
    Router::new()
        .route("/", get(home::page))
        .route("/healthz", get(async || "ok\n"))
        .route("/assets/{*path}", get(assets::file))
        .route("/favicon.ico", get(assets::icon))
        .merge(crate::spire::routes())
        .merge(crate::laser::routes())
        .merge(crate::arena::routes())
        .merge(rooms::routes())
        .merge(crate::rps::routes())
        .fallback(problem::no_such_page)
        .layer(DefaultBodyLimit::max(LARGEST_BODY))
        .layer(from_fn(visitor::identify))
        .layer(from_fn_with_state(app.guard.clone(), guard::check_request))
        .layer(CatchPanicLayer::custom(problem::panicked))
        .layer(from_fn(problem::present))
        .layer(map_response(guard::secure_headers))
        .with_state(app)
}
