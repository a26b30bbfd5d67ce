//! Web Push notices of a turn in a slow game.

use axum::Json;
use axum::extract::State;
use ninefold_api::Empty;
use ninefold_api::push::{PushKey, PushSubscription};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::Body;
use crate::http::respond::{Answer, done};
use crate::http::visitor::SiteUrl;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(push_key)).routes(routes!(subscribe, unsubscribe))
}

/// Get the key that signs this server's notices
#[utoipa::path(get, path = "/api/push", responses((status = 200, body = PushKey)))]
async fn push_key(State(app): AppState) -> Answer<PushKey> {
    app.services.push.public_key().await.map(Json)
}

/// Ask for a notice of each of my turns in a slow game, for as long as this token counts
#[utoipa::path(put, path = "/api/me/push", request_body = PushSubscription, responses((status = 200, body = Empty)))]
async fn subscribe(
    State(app): AppState,
    me: Me,
    SiteUrl(site): SiteUrl,
    Body(new): Body<PushSubscription>,
) -> Answer<Empty> {
    app.services.push.subscribe(&me, new, site).await.map(done)
}

/// Stop those notices
#[utoipa::path(delete, path = "/api/me/push", responses((status = 200, body = Empty)))]
async fn unsubscribe(State(app): AppState, me: Me) -> Answer<Empty> {
    app.services.push.unsubscribe(&me).await.map(done)
}
