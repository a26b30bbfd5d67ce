//! Guests, profiles and the leaderboard.

use axum::extract::State;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use ninefold_table::Kind;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::games::Named;
use super::{Routes, Shared};
use crate::app::App;
use crate::extract::{Body, Param};
use crate::guard::Visitor;
use crate::identity::{Me, Session, set_cookie};
use crate::problem::{Problem, Result};
use crate::view::Player;
use crate::{chance, names, now};

const LEADERS: i64 = 50;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_guest))
        .routes(routes!(show_me, rename_me))
        .routes(routes!(profile))
        .routes(routes!(leaderboard))
}

pub async fn named(app: &App, name: &str) -> Result<ninefold_store::Player> {
    let player =
        if names::unique(name).is_ok() { app.store.player_named(name.trim()).await? } else { None };
    player.ok_or_else(|| Problem::not_found("There is no player of that name."))
}

pub async fn new_guest(
    app: &App,
    visitor: &Visitor,
    name: Option<String>,
) -> Result<ninefold_store::Player> {
    app.limits.creations.spend(visitor.address)?;
    let name = name.unwrap_or_else(|| format!("Guest {}", fastrand::u16(100..1000)));
    Ok(app.store.add_player(&chance::id(), &name, None, now()).await?)
}

/// Begin as a guest
#[utoipa::path(post, path = "/api/guests", request_body = Named, responses((status = 201, body = Session)))]
async fn create_guest(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(named): Body<Named>,
) -> Result<Response> {
    let guest = new_guest(&app, &visitor, names::shown(named.name.as_deref())?).await?;
    Ok(Session::begin(&app, &guest).await?.with_cookie(&visitor))
}

/// Say who I am, or null
#[utoipa::path(get, path = "/api/me", responses((status = 200, body = Option<Player>)))]
async fn show_me(Extension(visitor): Extension<Visitor>, me: Option<Me>) -> impl IntoResponse {
    let renewed = me.as_ref().map(|me| set_cookie(Some(&me.token), &visitor));
    (renewed, Json(me.map(|me| Player::from(&me.player))))
}

/// Change a guest's name
#[utoipa::path(patch, path = "/api/me", request_body = Named, responses((status = 200, body = Player)))]
async fn rename_me(
    State(app): Shared,
    mut me: Me,
    Body(named): Body<Named>,
) -> Result<Json<Player>> {
    if me.player.person.kind != Kind::Guest {
        return Err(Problem::new(409, "has_account", "An account keeps its name."));
    }
    if let Some(name) = names::shown(named.name.as_deref())? {
        app.store.rename_guest(me.id(), &name).await?;
        me.player.person.name = name;
    }
    Ok(Json((&me.player).into()))
}

#[derive(Serialize, ToSchema)]
struct Profile {
    player: Player,
    /// After each of the last 1,000 rated games, oldest first.
    ratings: Vec<RatingPoint>,
}

#[derive(Serialize, ToSchema)]
struct RatingPoint {
    at: i64,
    rating: i64,
}

/// Look at an account or a bot
#[utoipa::path(get, path = "/api/players/{name}", params(("name" = String, Path)), responses((status = 200, body = Profile)))]
async fn profile(State(app): Shared, Param(name): Param) -> Result<Json<Profile>> {
    let player = named(&app, &name).await?;
    let history = app.store.rating_history(&player.person.id).await?;
    let ratings = history.into_iter().map(|(at, rating)| RatingPoint { at, rating }).collect();
    Ok(Json(Profile { player: (&player).into(), ratings }))
}

#[derive(Serialize, ToSchema)]
struct Leaderboard {
    players: Vec<Leader>,
}

#[derive(Serialize, ToSchema)]
struct Leader {
    player: Player,
    /// How many rated games they have played.
    games: i64,
}

/// List the 50 highest ratings
#[utoipa::path(get, path = "/api/leaderboard", responses((status = 200, body = Leaderboard)))]
async fn leaderboard(State(app): Shared) -> Result<Json<Leaderboard>> {
    let leaders = app.store.leaders(LEADERS).await?;
    let players = leaders
        .iter()
        .map(|player| Leader { player: player.into(), games: player.rated_games })
        .collect();
    Ok(Json(Leaderboard { players }))
}
