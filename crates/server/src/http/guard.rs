//! What every request passes through: its rate and origin, and its answer's headers.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use ninefold_api::Refusal;

use super::app::{App, AppState};
use super::listen::Connection;
use super::respond;
use super::visitor::Visitor;
use crate::services::error::Result;

pub async fn guard(
    State(app): AppState,
    Extension(connection): Extension<Connection>,
    mut request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let method = request.method().clone();
    let pattern = request.extensions().get::<MatchedPath>().cloned();

    let visitor = Visitor::of(connection.peer, request.headers(), &app.settings);
    request.extensions_mut().insert(visitor);

    let mut response = match admit(&app, &connection, visitor, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    if let Some(refusal) = response.extensions().get::<Arc<Refusal>>() {
        response = respond::problem(refusal, visitor.language);
    }

    // The route's pattern is logged, since a path may hold the id of an unlisted game.
    let route = pattern.as_ref().map_or("page", MatchedPath::as_str);
    let status = response.status().as_u16();
    let duration = began.elapsed();
    tracing::debug!(%method, route, status, micros = duration.as_micros() as u64, "request");
    app.metrics.count(route, status, duration);

    let headers = response.headers_mut();
    headers.insert("ninefold-time", app.services.clock.now().into());
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

fn admit(app: &App, connection: &Connection, visitor: Visitor, headers: &HeaderMap) -> Result<()> {
    connection.count_under(visitor.address, app)?;
    app.services.limits.requests.spend(visitor.address)?;
    check_origin(headers)
}

/// A browser names the site whose page asks. Only our own may use the visitor's cookie.
fn check_origin(headers: &HeaderMap) -> Result<()> {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let Some(origin) = text(header::ORIGIN) else { return Ok(()) };

    let is_ours = match (origin.split_once("://"), text(header::HOST)) {
        (Some((_scheme, site)), Some(host)) => site.eq_ignore_ascii_case(host),
        _ => false,
    };
    let has_own_token = text(header::AUTHORIZATION).is_some_and(|it| it.starts_with("Bearer "));
    let is_websocket = headers.contains_key(header::UPGRADE);

    if is_ours || (has_own_token && !is_websocket) {
        Ok(())
    } else {
        Err(Refusal::BadOrigin.into())
    }
}
