//! Routes for those who host a site.

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::services::error::Result;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn routes() -> Routes {
    Routes::new().routes(routes!(health)).routes(routes!(metrics))
}

/// Check that the server answers, and its database takes writes
#[utoipa::path(get, path = "/healthz", responses((status = 200, body = String)))]
async fn health(State(app): AppState) -> Result<&'static str> {
    app.services.operations.check_health().await?;
    Ok("ok\n")
}

/// Get figures for Prometheus
#[utoipa::path(get, path = "/metrics", responses((status = 200, body = String, content_type = "application/openmetrics-text")))]
async fn metrics(State(app): AppState) -> impl IntoResponse {
    let report = app.metrics.report(&app.services.operations.gauges());
    ([(header::CONTENT_TYPE, OPEN_METRICS)], report)
}
