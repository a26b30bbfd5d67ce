//! Reports, and moderators' acts.

use axum::Json;
use axum::extract::State;
use ninefold_api::Empty;
use ninefold_api::moderation::{Moderation, NewAct, NewReport};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::Body;
use crate::http::respond::{Answer, done};
use crate::http::visitor::Visitor;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(report)).routes(routes!(show_moderation, moderate))
}

/// Report a name or a game to the moderators
#[utoipa::path(post, path = "/api/reports", request_body = NewReport, responses((status = 200, body = Empty)))]
async fn report(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(new): Body<NewReport>,
) -> Answer<Empty> {
    app.services.moderation.report(visitor.address, &me, new).await.map(done)
}

/// As a moderator, see the open reports and the log
#[utoipa::path(get, path = "/api/moderation", responses((status = 200, body = Moderation)))]
async fn show_moderation(State(app): AppState, me: Me) -> Answer<Moderation> {
    app.services.moderation.show(&me).await.map(Json)
}

/// As a moderator, rename, suspend or reinstate a player, undo their rated games, or close a report
#[utoipa::path(post, path = "/api/moderation", request_body = NewAct, responses((status = 200, body = Moderation)))]
async fn moderate(State(app): AppState, me: Me, Body(new): Body<NewAct>) -> Answer<Moderation> {
    app.services.moderation.act(&me, new).await.map(Json)
}
