//! What the server refuses, and what it tells browsers to refuse.

mod headers;

pub(crate) use headers::secure_headers;
