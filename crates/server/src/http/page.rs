//! Serving the page's files.

use axum::body::Bytes;
use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use ninefold_api::Refusal;

use super::open_graph::{OpenGraph, Tags};
use crate::services::error::Result;

const INDEX: &str = "/index.html";
/// The files outside `/assets`. The build also has files for a static host, which are not served.
const ROOT_FILES: [&str; 3] = [INDEX, "/manifest.webmanifest", "/sw.js"];
/// `web/tools/hosts.ts` gives a static site the same policy.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' data:; media-src 'self' blob:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
/// The screens whose address ends in a name or an id, which may hold a dot.
const SCREENS_WITH_A_NAME: [&str; 10] = [
    "club",
    "game",
    "join",
    "learn",
    "player",
    "puzzles",
    "review",
    "studies",
    "tournament",
    "wall",
];

struct File {
    bytes: Bytes,
    is_gzipped: bool,
}

/// Answers whatever no route does.
pub async fn serve(
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    OpenGraph(tags): OpenGraph,
) -> Result<Response> {
    let accepted = headers.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    let accepts_gzip = accepted.is_some_and(|encodings| encodings.contains("gzip"));

    let path = file_path(&method, &uri).ok_or(Refusal::NoSuchAddress)?;
    let file = match tags {
        Some(tags) => page_with(&tags),
        None => read(path, accepts_gzip),
    };
    let file = file.ok_or(Refusal::NoSuchAddress)?;

    // An asset's name holds the hash of its content.
    let cache =
        if ROOT_FILES.contains(&path) { "no-cache" } else { "public, max-age=31536000, immutable" };
    let headers = [
        (header::CONTENT_TYPE, content_type(path)),
        (header::CACHE_CONTROL, cache),
        (
            header::VARY,
            if path == INDEX { "Accept-Encoding, Accept-Language" } else { "Accept-Encoding" },
        ),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    let encoding = file.is_gzipped.then_some([(header::CONTENT_ENCODING, "gzip")]);
    Ok((headers, encoding, file.bytes).into_response())
}

/// The page routes its own screens, so each of their addresses gets the same file.
fn file_path<'a>(method: &Method, uri: &'a Uri) -> Option<&'a str> {
    if method != Method::GET && method != Method::HEAD {
        return None;
    }

    let path = uri.path();
    match path.split('/').nth(1) {
        Some("api") => None,
        Some("assets") => Some(path),
        Some(screen) if SCREENS_WITH_A_NAME.contains(&screen) => Some(INDEX),
        _ if ROOT_FILES.contains(&path) => Some(path),
        // Whoever asks for a file, such as `/robots.txt`, must not take the page for it.
        _ if path.contains('.') => None,
        _ => Some(INDEX),
    }
}

/// The HTML is too small to be worth compressing for each request.
fn page_with(tags: &Tags) -> Option<File> {
    let page = read(INDEX, false)?;
    let html = tags.add_to(str::from_utf8(&page.bytes).ok()?);
    Some(File { bytes: html.into(), is_gzipped: false })
}

/// A debug build reads from the folder `$NINEFOLD_PAGE` if that is set, so that the page can be
/// worked on without building the server again.
fn read(path: &str, accepts_gzip: bool) -> Option<File> {
    if cfg!(debug_assertions)
        && !path.contains("..")
        && let Ok(folder) = std::env::var("NINEFOLD_PAGE")
    {
        let bytes = std::fs::read(folder + path).ok()?;
        return Some(File { bytes: bytes.into(), is_gzipped: false });
    }

    let file = ninefold_web::FILES.iter().find(|file| file.path == path)?;
    let bytes = if accepts_gzip { file.gzipped } else { file.bytes };
    Some(File { bytes: Bytes::from_static(bytes), is_gzipped: accepts_gzip })
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("ftl" | "txt") => "text/plain; charset=utf-8",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
