//! Making a game, sitting down at it, and looking at it.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use ninefold_table::{Action, Command, Opponent};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::play::{Answer, act};
use super::setup::{self, NewGame};
use super::{Routes, Shared, bots, socket};
use crate::extract::{Body, Param, Query};
use crate::guard::Visitor;
use crate::identity::Me;
use crate::names;
use crate::problem::{Problem, Result};
use crate::view::{self, Game, Shown};

const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_game))
        .routes(routes!(show_game, change_opponent))
        .routes(routes!(join))
        .routes(routes!(record))
}

/// Start a game
#[utoipa::path(post, path = "/api/games", request_body = NewGame, responses((status = 201, body = Game)))]
async fn create_game(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    me: Me,
    Body(new): Body<NewGame>,
) -> Result<(StatusCode, Shown)> {
    let mut setup = new.setup(&me)?;
    if let Some(name) = &new.bot {
        let Opponent::Friend(seat) = &mut setup.opponent else {
            return Err(Problem::invalid("To challenge a bot, the opponent must be \"friend\"."));
        };
        *seat = Some(bots::challenged(&app, name, &me).await?);
    }
    let game = setup::begin(&app, &visitor, setup).await?;
    Ok((StatusCode::CREATED, app.games.show(&game, Some(me.id()))))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Wait up to 20 seconds for a later version than this. A player who waits counts as connected.
    #[param(format = Int64, maximum = 4294967295u32)]
    after: Option<u32>,
}

/// Look at a game
#[utoipa::path(get, path = "/api/games/{id}", params(("id" = String, Path), Wait), responses((status = 200, body = Game)))]
async fn show_game(
    State(app): Shared,
    Param(id): Param,
    me: Option<Me>,
    Query(wait): Query<Wait>,
) -> Answer {
    let viewer = me.as_ref().map(Me::id);
    let mut changes = app.games.watch(&id).await?;
    if let Some(version) = wait.after {
        let game = changes.borrow().clone();
        socket::attend(&app, &game, viewer, None).await;
        let changed =
            tokio::time::timeout(LONGEST_WAIT, changes.wait_for(|game| game.version > version));
        app.stopping.run_until_cancelled(changed).await;
    }
    let game = changes.borrow().clone();
    Ok(app.games.show(&game, viewer))
}

#[derive(Deserialize, ToSchema)]
struct NewOpponent {
    opponent: view::Opponent,
    #[schema(minimum = 1, maximum = 10)]
    level: Option<u8>,
}

/// Change the opponent, before the first move
#[utoipa::path(patch, path = "/api/games/{id}", params(("id" = String, Path)), request_body = NewOpponent, responses((status = 200, body = Game)))]
async fn change_opponent(
    State(app): Shared,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewOpponent>,
) -> Answer {
    let game = app.games.fresh(&id).await?;
    let level = new.level.or(game.level(!game.setup.mark));
    act(
        &app,
        &id,
        &me,
        Action::ChangeOpponent(setup::opponent(new.opponent, level, game.setup.rules)?),
    )
    .await
}

#[derive(Deserialize, ToSchema)]
pub struct Named {
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

/// Take the open seat
#[utoipa::path(post, path = "/api/games/{id}/join", params(("id" = String, Path)), request_body = Named, responses((status = 200, body = Game)))]
async fn join(State(app): Shared, Param(id): Param, me: Me, Body(named): Body<Named>) -> Answer {
    let person = setup::seated(&me, names::shown(named.name.as_deref())?);
    let game = app.run(&id, Command::Join(person)).await?;
    Ok(app.games.show(&game, Some(me.id())))
}

/// Download a game's record
#[utoipa::path(get, path = "/api/games/{id}/record", params(("id" = String, Path)), responses((status = 200, body = String)))]
async fn record(State(app): Shared, Param(id): Param) -> Result<impl IntoResponse> {
    let game = app.games.fresh(&id).await?;
    Ok((download(&game.id), game.record().to_string()))
}

/// The headers of a text file to save.
pub fn download(name: &str) -> [(header::HeaderName, String); 2] {
    [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8".into()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"ninefold-{name}.txt\"")),
    ]
}
