//! Lists of games.

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use futures_util::stream;
use ninefold_store::{Listing, Store};
use ninefold_table as table;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::{Routes, Shared, games, players};
use crate::chance;
use crate::extract::{Param, Query};
use crate::identity::Me;
use crate::problem::{Problem, Result};
use crate::view::Game;

const PAGE: i64 = 20;
const LIVE: i64 = 12;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(my_games))
        .routes(routes!(my_records))
        .routes(routes!(games_of_player))
        .routes(routes!(live_games))
}

#[derive(Serialize, ToSchema)]
pub struct Games {
    games: Vec<Game>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Page {
    /// The id of the last game of the page before.
    #[param(pattern = "^[0-9A-Za-z]{12}$")]
    before: Option<String>,
}

impl Page {
    fn before(&self) -> Result<Option<&str>> {
        match self.before.as_deref() {
            Some(id) if !chance::is_id(id) => {
                Err(Problem::invalid("`before` must be the id of a game."))
            }
            id => Ok(id),
        }
    }
}

/// Old games are read past the cache, which is for those in play.
async fn load(store: &Store, ids: &[String]) -> Result<Vec<table::Game>> {
    let mut games = Vec::new();
    for id in ids {
        games.extend(store.load(id).await?);
    }
    Ok(games)
}

pub async fn list(store: &Store, ids: &[String], viewer: Option<&Me>) -> Result<Json<Games>> {
    let games =
        load(store, ids).await?.iter().map(|game| Game::of(game, viewer.map(Me::id))).collect();
    Ok(Json(Games { games }))
}

/// List my games, newest first, 20 a page
#[utoipa::path(get, path = "/api/games", params(Page), responses((status = 200, body = Games)))]
async fn my_games(
    State(app): Shared,
    me: Option<Me>,
    Query(page): Query<Page>,
) -> Result<Json<Games>> {
    let Some(me) = me else { return Ok(Json(Games { games: Vec::new() })) };
    list(
        &app.store,
        &app.store.games_of(me.id(), Listing::All, page.before()?, PAGE).await?,
        Some(&me),
    )
    .await
}

/// List a player's past games, newest first, 20 a page
///
/// Others see the games from pairing. Games by link are listed only for the player.
#[utoipa::path(get, path = "/api/players/{name}/games", params(("name" = String, Path), Page), responses((status = 200, body = Games)))]
async fn games_of_player(
    State(app): Shared,
    Param(name): Param,
    me: Option<Me>,
    Query(page): Query<Page>,
) -> Result<Json<Games>> {
    let id = players::named(&app, &name).await?.person.id;
    let listing =
        if me.as_ref().is_some_and(|me| me.id() == id) { Listing::All } else { Listing::Paired };
    list(&app.store, &app.store.games_of(&id, listing, page.before()?, PAGE).await?, me.as_ref())
        .await
}

/// List the newest games from pairing that are in play
#[utoipa::path(get, path = "/api/live", responses((status = 200, body = Games)))]
async fn live_games(State(app): Shared, me: Option<Me>) -> Result<Json<Games>> {
    list(&app.store, &app.store.paired_in_play(LIVE).await?, me.as_ref()).await
}

/// Download the records of all my games
#[utoipa::path(get, path = "/api/me/records", responses((status = 200, body = String)))]
async fn my_records(State(app): Shared, me: Me) -> impl IntoResponse {
    let pages = stream::try_unfold(None, move |before: Option<String>| {
        let (store, id) = (app.store.clone(), me.id().to_owned());
        async move {
            let mut ids = store.games_of(&id, Listing::All, before.as_deref(), PAGE).await?;
            let records: String = load(&store, &ids)
                .await?
                .iter()
                .map(|game| format!("{}\n", game.record()))
                .collect();
            Ok::<_, Problem>(ids.pop().map(|last| (records, Some(last))))
        }
    });
    (games::download("games"), axum::body::Body::from_stream(pages))
}
