//! Routes for those who host a site.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::problem::{Problem, Result};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(health)).routes(routes!(metrics))
}

/// Check that the server and its database answer
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
async fn health(State(app): Shared) -> Result<&'static str> {
    app.store.check().await?;
    Ok("ok\n")
}

/// Get figures for Prometheus
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String, content_type = "application/openmetrics-text")))]
async fn metrics(State(app): Shared) -> Result<impl IntoResponse> {
    let report = crate::metrics::report(&app).map_err(Problem::internal)?;
    Ok((
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        report,
    ))
}
