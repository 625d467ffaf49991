//! The arena's pages: the handheld, your own fighters and the balance lab.

mod art;
mod fighters;
mod lab;
mod play;
pub(crate) mod room;
mod saved;
mod upload;
mod work;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, post};
use axum::{Extension, Router};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use maud::{Markup, html};
use sha2::{Digest, Sha256};

pub use self::saved::{ImportCounts, SaveError, SavedFighters};
use crate::app::App;
use crate::page::{ARENA, Page};

const FIGHTERS: &str = "/arena/fighters";
const LAB: &str = "/arena/lab";

pub(crate) fn routes() -> Router<App> {
    let uploads = Router::new()
        .route("/arena/fighters/new", get(fighters::form::blank).post(fighters::form::create))
        .route("/arena/fighters/{id}", get(fighters::form::filled).post(fighters::form::update))
        .route(FIGHTERS, get(fighters::list).post(fighters::import))
        .route(LAB, get(lab::page).post(lab::take_roster))
        .layer(DefaultBodyLimit::max(upload::DRAINED));
    Router::new()
        .route(ARENA.path, get(play::menus::title))
        .route("/arena/menu", get(play::menus::next))
        .route("/arena/fight", get(play::solo::show).post(play::solo::take_turn))
        .route("/arena/fight/record", get(play::solo::record))
        .route("/arena/fighters/{id}/delete", post(fighters::delete))
        .route("/arena/export/{format}", get(fighters::export))
        .route("/arena/lab/heat-map", get(lab::heat_map_picture))
        .route("/arena/art/{name}", get(art::drawn))
        .route("/arena/portrait", get(art::portrait_picture))
        .merge(uploads)
        .layer(Extension(lab::Runs::default()))
}

/// A page about fighters or rosters.
fn workshop(title: impl Into<String>) -> Page {
    Page::new(title).section(ARENA).style("arena/arena.css").style("arena/workshop.css")
}

/// The links between the arena's three parts.
fn tabs(current: &str) -> Markup {
    html! {
        nav .arena-tabs aria-label="Arena" {
            @for (label, path) in [("Play", ARENA.path), ("Fighters", FIGHTERS), ("Balance lab", LAB)] {
                a href=(path) aria-current=[(path == current).then_some("page")] { (label) }
            }
        }
    }
}

/// `path` with a query of the pairs that have a value.
fn link<'a>(path: &str, pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let given = pairs.into_iter().filter_map(|(key, value)| Some((key, value?)));
    match form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish() {
        query if query.is_empty() => path.to_owned(),
        query => format!("{path}?{query}"),
    }
}

/// A name for some content that is safe in a link, and that no other content has.
fn content_id(content: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(&Sha256::digest(content)[..15])
}
