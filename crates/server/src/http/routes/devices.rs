//! What a player's devices keep in step through the server: their games and their progress.

use axum::Json;
use axum::extract::{Request, State};
use ninefold_api::{Empty, Facts, GameEvents, MAX_UPLOAD, Progress, Upload, Uploaded, read};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{self, Body, Param};
use crate::http::respond::{Answer, done};
use crate::http::visitor::Visitor;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(show_log, upload))
        .routes(routes!(list_facts, add_facts))
        .routes(routes!(show_progress))
}

/// Get the events of a game of mine that is not online
#[utoipa::path(get, path = "/api/games/{id}/events", params(("id" = String, Path)), responses((status = 200, body = GameEvents)))]
async fn show_log(State(app): AppState, Param(id): Param, me: Me) -> Answer<GameEvents> {
    app.services.uploads.log(&id, &me).await.map(Json)
}

/// Upload events of a game that is played on my device, up to 256 KB
///
/// Each is decided again, and none is stored unless all are possible. The same events again change
/// nothing. The game is never rated.
#[utoipa::path(post, path = "/api/games/{id}/events", params(("id" = String, Path)), request_body = Upload, responses((status = 200, body = Uploaded)))]
async fn upload(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    me: Me,
    request: Request,
) -> Answer<Uploaded> {
    let upload = read::json(&extract::bytes(request, MAX_UPLOAD).await?)?;
    app.services.uploads.append(visitor.address, &id, &me, &upload).await.map(Json)
}

/// List the facts of my progress
#[utoipa::path(get, path = "/api/me/facts", responses((status = 200, body = Facts)))]
async fn list_facts(State(app): AppState, me: Option<Me>) -> Answer<Facts> {
    app.services.progress.facts(me.as_ref()).await.map(Json)
}

/// Add to the facts of my progress
#[utoipa::path(post, path = "/api/me/facts", request_body = Facts, responses((status = 200, body = Empty)))]
async fn add_facts(State(app): AppState, me: Me, Body(given): Body<Facts>) -> Answer<Empty> {
    app.services.progress.add(&me, &given).await.map(done)
}

/// See what my facts amount to
#[utoipa::path(get, path = "/api/me/progress", responses((status = 200, body = Progress)))]
async fn show_progress(State(app): AppState, me: Option<Me>) -> Answer<Progress> {
    app.services.progress.show(me.as_ref()).await.map(Json)
}
