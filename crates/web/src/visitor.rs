//! Telling browsers apart without accounts.

use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use axum::extract::{FromRequestParts, Request};
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use sha2::{Digest, Sha256};

use crate::entropy::fresh_token;

const COOKIE_NAME: &str = "duelyard";
/// The longest life that browsers allow a cookie. Each use renews it.
const LIFETIME: Duration = Duration::days(400);

/// A browser, known by the hash of the secret in its cookie, so that the database holds no secret.
///
/// Only a handler that asks for a visitor causes a cookie to be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Visitor(pub(crate) [u8; 32]);

/// The secret that a handler used, for the response to carry.
#[derive(Clone, Default)]
struct Secret(Arc<OnceLock<String>>);

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let Secret(secret) = parts.extensions.get().cloned().unwrap_or_default();
        let secret = secret.get_or_init(|| sent_secret(&parts.headers).unwrap_or_else(fresh_token));
        Ok(Visitor(Sha256::digest(secret).into()))
    }
}

fn sent_secret(headers: &HeaderMap) -> Option<String> {
    (headers.get_all(COOKIE).iter())
        .flat_map(|header| Cookie::split_parse(String::from_utf8_lossy(header.as_bytes())))
        .flatten()
        .find(|cookie| cookie.name() == COOKIE_NAME && cookie.value().len() >= 16)
        .map(|cookie| cookie.value().to_owned())
}

pub(crate) async fn identify(mut request: Request, next: Next) -> Response {
    let secret = Secret::default();
    request.extensions_mut().insert(secret.clone());
    let mut response = next.run(request).await;
    if let Some(secret) = secret.0.get() {
        let cookie = Cookie::build((COOKIE_NAME, secret))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .max_age(LIFETIME);
        if let Ok(header) = HeaderValue::try_from(cookie.to_string()) {
            response.headers_mut().append(SET_COOKIE, header);
        }
    }
    response
}
