//! Guests, profiles and the leaderboard.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use ninefold_api::{Inbox, Leaderboard, Named, OwnData, Player, Profile, Session};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::identity::{keep_cookie, signed_in};
use crate::http::respond::Answer;
use crate::http::socket::Upgrade;
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_guest))
        .routes(routes!(show_me, rename_me))
        .routes(routes!(my_data))
        .routes(routes!(watch_inbox))
        .routes(routes!(profile))
        .routes(routes!(leaderboard))
}

/// Begin as a guest
#[utoipa::path(post, path = "/api/guests", request_body = Named, responses((status = 201, body = Session)))]
async fn create_guest(
    State(app): AppState,
    visitor: Visitor,
    Body(named): Body<Named>,
) -> Result<Response> {
    let session =
        app.services.players.begin_as_guest(visitor.address, &named, visitor.language).await?;
    Ok(signed_in(session, visitor))
}

/// Say who I am, or null
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = Option<Player>)))]
async fn show_me(visitor: Visitor, me: Option<Me>) -> impl IntoResponse {
    let renewed = me.as_ref().map(|me| keep_cookie(&me.token, visitor));
    (renewed, Json(me.as_ref().map(Me::as_seen_by_self)))
}

/// Get what the server keeps about me, beside my games and progress
#[utoipa::path(get, path = "/api/me/data", responses((status = 200, body = OwnData)))]
async fn my_data(State(app): AppState, me: Me) -> Answer<OwnData> {
    app.services.own_data.export(&me).await.map(Json)
}

/// Follow my online games over a WebSocket
///
/// It sends the whole inbox on connecting, on every change, and in answer to any text. It keeps my
/// seeks alive, but does not show me as connected to a game in play.
#[utoipa::path(get, path = "/api/me/ws", responses((status = 101, body = Inbox)))]
async fn watch_inbox(State(app): AppState, me: Me, upgrade: Upgrade) -> Result<Response> {
    upgrade.open(app.services.inboxes.open(me))
}

/// Change a guest's name
#[utoipa::path(patch, path = "/api/me", request_body = Named, responses((status = 200, body = Player)))]
async fn rename_me(State(app): AppState, me: Me, Body(named): Body<Named>) -> Answer<Player> {
    app.services.players.rename_guest(&me, &named).await.map(Json)
}

/// Look at an account or a bot
#[utoipa::path(get, path = "/api/players/{name}", params(("name" = String, Path)), responses((status = 200, body = Profile)))]
async fn profile(State(app): AppState, Param(name): Param) -> Answer<Profile> {
    app.services.players.profile(&name).await.map(Json)
}

/// List the 50 highest ratings that are not provisional
#[utoipa::path(get, path = "/api/leaderboard", responses((status = 200, body = Leaderboard)))]
async fn leaderboard(State(app): AppState) -> Answer<Leaderboard> {
    app.services.players.leaderboard().await.map(Json)
}
