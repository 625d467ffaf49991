//! Answers that are sent as they are made: parts of a page as the solver finds them, one JSON
//! string of HTML a line, and documents too large to hold.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, future, stream};
use maud::Markup;
use serde::Serialize;
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::api;
use crate::app::App;
use crate::problem::Problem;

const CHUNK_BYTES: usize = 64 << 10;
/// A client that reads nothing for this long loses its place in the pool.
const PATIENCE: Duration = Duration::from_secs(10);
/// Figures that change faster than this cannot be read.
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

/// Where a job sends what it has so far.
pub(super) struct Updates {
    sender: mpsc::Sender<Bytes>,
    last: Option<Instant>,
}

impl Updates {
    /// Sends an update, unless the last one is too recent or still unread.
    pub(super) fn offer(&mut self, parts: impl FnOnce() -> Markup) {
        if self.last.is_none_or(|last| last.elapsed() >= BETWEEN_UPDATES)
            && let Ok(place) = self.sender.try_reserve()
        {
            self.last = Some(Instant::now());
            place.send(encode(&parts()));
        }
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
    let body = fed_by(app, move |stop, mut outlet| {
        let last = job(stop, &mut Updates { sender: outlet.0.clone(), last: None });
        outlet.write_all(&encode(&last))
    })?;
    Ok(respond(body))
}

/// Makes a document on the pool, and writes its JSON only as fast as the client reads it.
pub(super) fn document<T: Serialize>(
    app: &App,
    make: impl FnOnce() -> T + Send + 'static,
) -> Result<Body, Problem> {
    fed_by(app, move |_, outlet| {
        let mut chunks = BufWriter::with_capacity(CHUNK_BYTES, outlet);
        serde_json::to_writer(&mut chunks, &make())?;
        chunks.flush()
    })
}

/// The way to a client, which makes its writer wait.
struct Outlet(mpsc::Sender<Bytes>);

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.send_timeout(Bytes::copy_from_slice(bytes), PATIENCE);
        Handle::current().block_on(sent).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What a job on the pool writes. If it fails, the body is broken off.
fn fed_by(
    app: &App,
    job: impl FnOnce(&AtomicBool, Outlet) -> io::Result<()> + Send + 'static,
) -> Result<Body, Problem> {
    let (sender, mut receiver) = mpsc::channel(1);
    let work = app.pool.reserve()?.run(move |stop| job(stop, Outlet(sender)));
    // The body owns the work, so hanging up drops it, and that stops the job.
    let work = async { work.await.map_err(|problem| io::Error::other(problem.to_string()))? };
    let failure = stream::once(work).filter_map(|done| future::ready(done.err().map(Err)));
    let sent = stream::poll_fn(move |context| receiver.poll_recv(context)).map(Ok);
    let all = stream::select(sent, failure);
    Ok(Body::from_stream(all.take_until(app.stopping.clone().cancelled_owned())))
}

fn encode(parts: &Markup) -> Bytes {
    (api::json(&parts.0) + "\n").into()
}

fn respond(body: Body) -> Response {
    let headers = [(CONTENT_TYPE, "application/x-ndjson"), (CACHE_CONTROL, "no-store")];
    // The second asks a proxy to pass each line on as it comes.
    (headers, [("x-accel-buffering", "no")], body).into_response()
}
