//! Lists of games.

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use ninefold_api::{Games, Page, TimeZone};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Param, Query};
use crate::http::respond::{Answer, download};
use crate::services::error::Result;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(my_games))
        .routes(routes!(my_records))
        .routes(routes!(games_of_player))
        .routes(routes!(live_games))
}

/// List my games, newest first, 20 a page
#[utoipa::path(get, path = "/api/games", params(Page), responses((status = 200, body = Games)))]
async fn my_games(State(app): AppState, me: Option<Me>, Query(page): Query<Page>) -> Answer<Games> {
    app.services.lists.mine(me.as_ref().map(Me::id), &page).await.map(Json)
}

/// List a player's past games, newest first, 20 a page
///
/// Others see the games from pairing, and those in which a bot was challenged. Games by link are listed only for the player.
#[utoipa::path(get, path = "/api/players/{name}/games", params(("name" = String, Path), Page), responses((status = 200, body = Games)))]
async fn games_of_player(
    State(app): AppState,
    Param(name): Param,
    me: Option<Me>,
    Query(page): Query<Page>,
) -> Answer<Games> {
    app.services.lists.of_player(&name, me.as_ref().map(Me::id), &page).await.map(Json)
}

/// List the newest games from pairing that are in play
#[utoipa::path(get, path = "/api/live", responses((status = 200, body = Games)))]
async fn live_games(State(app): AppState, me: Option<Me>) -> Answer<Games> {
    app.services.lists.live(me.as_ref().map(Me::id)).await.map(Json)
}

/// Download the records of all my games
#[utoipa::path(get, path = "/api/me/records", params(TimeZone), responses((status = 200, body = String)))]
async fn my_records(
    State(app): AppState,
    me: Me,
    Query(zone): Query<TimeZone>,
) -> Result<Response> {
    let records = app.services.lists.records(&me, zone.utc_offset()?);
    Ok(download("games", Body::from_stream(records)))
}
