//! Parts of a page, sent as the solver finds them: one JSON string of HTML a line.

use std::convert::Infallible;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, future, stream};
use maud::Markup;
use tokio::sync::mpsc;

use super::api;
use crate::app::App;
use crate::problem::Problem;

/// Figures that change faster than this cannot be read.
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

/// Where a job sends what it has so far.
pub(super) struct Updates {
    sender: mpsc::UnboundedSender<Markup>,
    last: Option<Instant>,
}

impl Updates {
    /// Sends an update, unless the last one is too recent.
    pub(super) fn offer(&mut self, parts: impl FnOnce() -> Markup) {
        if self.last.is_none_or(|last| last.elapsed() >= BETWEEN_UPDATES) {
            self.last = Some(Instant::now());
            self.send(parts());
        }
    }

    fn send(&self, parts: Markup) {
        // If the client has left, the job's flag is about to say so.
        _ = self.sender.send(parts);
    }
}

/// A stream that has its answer at once.
pub(super) fn ready(parts: Markup) -> Response {
    respond(Body::from(encode(&parts)))
}

/// Runs a job on the pool for as long as the client listens. It returns the last update.
pub(super) fn run(
    app: &App,
    job: impl FnOnce(&AtomicBool, &mut Updates) -> Markup + Send + 'static,
) -> Result<Response, Problem> {
    let (sender, mut receiver) = mpsc::unbounded_channel();
    let work = app.pool.reserve()?.run(move |stop| {
        let mut updates = Updates { sender, last: None };
        let last = job(stop, &mut updates);
        updates.send(last);
    });
    // The body owns the work, so hanging up drops it, and that stops the job.
    let work = stream::once(work).filter_map(|_| future::ready(None));
    let updates = stream::poll_fn(move |context| receiver.poll_recv(context));
    let lines = stream::select(updates, work).map(|parts| Ok::<_, Infallible>(encode(&parts)));
    Ok(respond(Body::from_stream(lines.take_until(app.stopping.clone().cancelled_owned()))))
}

fn encode(parts: &Markup) -> String {
    api::json(&parts.0) + "\n"
}

fn respond(body: Body) -> Response {
    let headers = [(CONTENT_TYPE, "application/x-ndjson"), (CACHE_CONTROL, "no-store")];
    // The second asks a proxy to pass each line on as it comes.
    (headers, [("x-accel-buffering", "no")], body).into_response()
}
