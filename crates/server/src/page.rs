//! Serving the page's files.

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::problem::{Problem, Result};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; media-src 'self' blob:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Answers whatever no route does. The page routes its own screens.
pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let not_found = || Problem::not_found("There is nothing at this address.");
    let path = match uri.path().split('/').nth(1) {
        _ if method != Method::GET && method != Method::HEAD => return Err(not_found()),
        Some("api") => return Err(not_found()),
        Some("assets") => uri.path(),
        _ => "/index.html",
    };
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let (bytes, gzipped) =
        file(path, accepted.is_some_and(|value| value.contains("gzip"))).ok_or_else(not_found)?;
    // An asset's name holds the hash of its content.
    let cache =
        if path == "/index.html" { "no-cache" } else { "public, max-age=31536000, immutable" };
    let headers = [
        (header::CONTENT_TYPE, content_type(path)),
        (header::CACHE_CONTROL, cache),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    Ok((headers, gzipped.then_some([(header::CONTENT_ENCODING, "gzip")]), bytes).into_response())
}

/// A file, and whether it is compressed. A debug build takes it from `$NINEFOLD_PAGE` if that is
/// set, so that the page can be worked on without building the server again.
fn file(path: &str, gzip: bool) -> Option<(Bytes, bool)> {
    if cfg!(debug_assertions)
        && let Ok(folder) = std::env::var("NINEFOLD_PAGE")
    {
        return Some((
            std::fs::read(folder + path).ok().filter(|_| !path.contains(".."))?.into(),
            false,
        ));
    }
    let file = ninefold_web::FILES.iter().find(|file| file.path == path)?;
    Some((Bytes::from_static(if gzip { file.gzipped } else { file.bytes }), gzip))
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
