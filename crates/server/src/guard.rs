//! What every request passes through: its address, origin and rate, and its answer's headers.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::app::App;
use crate::listen::Connection;
use crate::now;
use crate::problem::{Problem, Result};

/// Where a request comes from, seen through the proxies that are trusted.
#[derive(Clone)]
pub struct Visitor {
    pub address: IpAddr,
    pub https: bool,
}

impl Visitor {
    fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        if !proxies.contains(&peer) {
            return Self { address: peer, https: false };
        }
        // Each proxy appends whom it heard from. Anything before the first stranger is their own claim.
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lines
            .flat_map(|line| line.to_str().unwrap_or_default().rsplit(','))
            .map_while(|hop| hop.trim().parse().ok());
        let address = hops.find(|hop| !proxies.contains(hop)).unwrap_or(peer);
        Self {
            address,
            https: headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https"),
        }
    }
}

pub async fn guard(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let visitor = Visitor::of(connection.peer, request.headers(), &app.settings.proxies);
    // The route's pattern, since a path may hold the id of an unlisted game.
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match app
        .limits
        .requests
        .spend(visitor.address)
        .and_then(|()| check_origin(request.headers()))
    {
        Ok(()) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(problem) => problem.into_response(),
    };

    let (route, status) =
        (route.as_ref().map_or("page", MatchedPath::as_str), response.status().as_u16());
    tracing::debug!(%method, route, status, micros = began.elapsed().as_micros() as u64, "request");
    app.metrics.count(route, status, began.elapsed());
    let headers = response.headers_mut();
    headers.insert("ninefold-time", now().into());
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// A browser names the site whose page asks. Only our own may use the visitor's cookie.
fn check_origin(headers: &HeaderMap) -> Result<()> {
    let text =
        |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let Some(origin) = text(header::ORIGIN) else { return Ok(()) };
    let ours = origin
        .split_once("://")
        .zip(text(header::HOST))
        .is_some_and(|((_, site), host)| site.eq_ignore_ascii_case(host));
    let bearer = text(header::AUTHORIZATION).is_some_and(|value| value.starts_with("Bearer "));
    if ours || (bearer && !headers.contains_key(header::UPGRADE)) {
        return Ok(());
    }
    Err(Problem::new(403, "bad_origin", "This request came from another site."))
}
