//! What the server refuses, and what it tells browsers to refuse.

mod headers;
mod public_url;
mod rate;
mod site;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{ConnectInfo, FromRequestParts, Request, State};
use axum::http::header::{RETRY_AFTER, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

pub(crate) use self::headers::secure_headers;
pub use self::public_url::{PublicUrl, PublicUrlError};
pub(crate) use self::rate::Allowance;
use self::rate::Limiter;
pub use self::rate::RateLimit;
pub(crate) use self::site::SharedOrigin;
use self::site::Site;
use crate::app::App;
use crate::problem::Problem;

/// The server's own addresses, and what each client has used of its limit.
#[derive(Clone)]
pub(crate) struct Guard {
    site: Arc<Site>,
    creations: Arc<Limiter>,
}

impl Guard {
    pub(crate) fn new(listening: SocketAddr, public: Option<PublicUrl>, limit: RateLimit) -> Self {
        Self { site: Site::new(listening, public).into(), creations: Limiter::new(limit).into() }
    }

    pub(crate) fn network_address(&self) -> Option<SocketAddr> {
        self.site.network
    }

    /// How a link for somebody else should begin, for the sender of these headers.
    pub(crate) fn shared_origin(&self, headers: &HeaderMap) -> SharedOrigin {
        self.site.shared_origin(headers)
    }
}

/// Refuses a request for another site's name, and a form or a socket from another site's page.
pub(crate) async fn check_request(
    State(Guard { site, .. }): State<Guard>,
    request: Request,
    next: Next,
) -> Result<Response, Problem> {
    site.check_host(request.headers())?;
    if !request.method().is_safe() || request.headers().contains_key("upgrade") {
        site.check_origin(request.headers())?;
    }
    let came_by_tls = site.came_by_tls(request.headers());
    let mut response = next.run(request).await;
    if came_by_tls
        && let Some(cookie) = response.headers_mut().get_mut(SET_COOKIE)
        && let Ok(secure) = HeaderValue::from_bytes(&[cookie.as_bytes(), b"; Secure"].concat())
    {
        *cookie = secure;
    }
    Ok(response)
}

/// A handler that takes this counts against the client's [`RateLimit`].
pub(crate) struct Creation;

impl FromRequestParts<App> for Creation {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        let ConnectInfo(peer) = (ConnectInfo::<SocketAddr>::from_request_parts(parts, app).await)
            .map_err(IntoResponse::into_response)?;
        let client = app.guard.site.client(peer.ip(), &parts.headers);
        app.guard.creations.take(client, Instant::now()).map(|()| Creation).map_err(|wait| {
            let seconds = wait.as_secs() + 1;
            let message = format!(
                "You are creating rooms and fighters faster than this server's --rate-limit \
                 allows. Go back and try again in {seconds} s."
            );
            let problem = Problem::new(StatusCode::TOO_MANY_REQUESTS, message);
            ([(RETRY_AFTER, seconds)], problem).into_response()
        })
    }
}
