//! Guests, profiles and the leaderboard.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use ninefold_api::{Leaderboard, Named, Player, Profile, Session};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::identity::{keep_cookie, signed_in};
use crate::http::respond::Answer;
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_guest))
        .routes(routes!(show_me, rename_me))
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
    let session = app.services.players.begin_as_guest(visitor.address, &named).await?;
    Ok(signed_in(session, visitor))
}

/// Say who I am, or null
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = Option<Player>)))]
async fn show_me(visitor: Visitor, me: Option<Me>) -> impl IntoResponse {
    let renewed = me.as_ref().map(|me| keep_cookie(&me.token, visitor));
    (renewed, Json(me.map(|me| Player::of(me.person()))))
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

/// List the 50 highest ratings
#[utoipa::path(get, path = "/api/leaderboard", responses((status = 200, body = Leaderboard)))]
async fn leaderboard(State(app): AppState) -> Answer<Leaderboard> {
    app.services.players.leaderboard().await.map(Json)
}
