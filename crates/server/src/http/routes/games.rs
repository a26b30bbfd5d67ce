//! Making a game, sitting down at it, and looking at it.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use ninefold_api::{Game, Invitation, Named, NewGame, NewOpponent, TimeZone, Wait};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Query};
use crate::http::respond::{Answer, download};
use crate::http::socket::Upgrade;
use crate::http::visitor::{SiteUrl, Visitor};
use crate::services::error::Result;
use crate::services::seating::Seated;
use crate::services::sessions::Me;
use crate::services::snapshot::GameJson;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game))
        .routes(routes!(show_game, change_opponent))
        .routes(routes!(watch_game))
        .routes(routes!(invitation))
        .routes(routes!(join))
        .routes(routes!(record))
}

/// Start a game
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Game)))]
async fn create_game(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(new): Body<NewGame>,
) -> Result<Seated> {
    app.services.seating.start(visitor.address, &me, &new).await
}

/// Look at a game
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path), Wait), responses((status = 200, body = Game)))]
async fn show_game(
    State(app): AppState,
    Param(id): Param,
    me: Option<Me>,
    Query(wait): Query<Wait>,
) -> Result<GameJson> {
    // With `after` this is a long poll, during which the player counts as connected.
    app.services.following.poll(&id, me.as_ref().map(Me::id), wait).await
}

/// Watch a game over a WebSocket
///
/// It sends the whole game on connecting, on every change, and in answer to any text. A player
/// counts as connected while it is open.
#[utoipa::path(get, path = "/api/games/{id}/ws", params(("id" = String, Path)), responses((status = 101)))]
async fn watch_game(
    State(app): AppState,
    Param(id): Param,
    me: Option<Me>,
    upgrade: Upgrade,
) -> Result<Response> {
    let follower = app.services.following.sit_down(&id, me.as_ref().map(Me::id)).await?;
    upgrade.open(follower)
}

/// Change the opponent, before a person has moved
#[utoipa::path(patch, path = "/api/games/{id}", params(("id" = String, Path)), request_body = NewOpponent, responses((status = 200, body = Game)))]
async fn change_opponent(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewOpponent>,
) -> Result<GameJson> {
    app.services.seating.change_opponent(&id, &me, &new).await
}

/// Get the link to a game
#[utoipa::path(get, path = "/api/games/{id}/invitation", params(("id" = String, Path)), responses((status = 200, body = Invitation)))]
async fn invitation(
    State(app): AppState,
    Param(id): Param,
    SiteUrl(site): SiteUrl,
) -> Answer<Invitation> {
    app.services.invitations.to_game(&id, &site).await.map(Json)
}

/// Take the open seat
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), request_body = Named, responses((status = 200, body = Game)))]
async fn join(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(named): Body<Named>,
) -> Result<GameJson> {
    app.services.seating.join(&id, &me, &named).await
}

/// Download a game's record
#[utoipa::path(get, path = "/api/games/{id}/record", params(("id" = String, Path), TimeZone), responses((status = 200, body = String)))]
async fn record(
    State(app): AppState,
    Param(id): Param,
    Query(zone): Query<TimeZone>,
) -> Result<Response> {
    let game = app.services.games.current(&id).await?;
    Ok(download(&game.id, game.record(zone.utc_offset()?).to_string()))
}
