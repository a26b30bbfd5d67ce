//! What every route can reach.

use std::sync::Arc;

use axum::extract::State;
use utoipa_axum::router::OpenApiRouter;

use super::metrics::Metrics;
use crate::services::Services;
use crate::settings::Settings;

pub struct App {
    pub services: Services,
    pub settings: Settings,
    pub metrics: Metrics,
}

pub type AppState = State<Arc<App>>;
pub type Routes = OpenApiRouter<Arc<App>>;
