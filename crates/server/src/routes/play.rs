//! What a seated player does. Each route names an action, and the table decides.

use std::sync::Arc;

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use ninefold_rules::{IllegalMove, Mark};
use ninefold_table::{Action, Kind, Sequel};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::{Routes, Shared};
use crate::app::App;
use crate::extract::{Body, Empty, Param};
use crate::guard::Visitor;
use crate::identity::Me;
use crate::problem::Result;
use crate::view::{Game, Shown};
use crate::{chance, computer};

pub type Answer = Result<Shown>;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(play))
        .routes(routes!(take_back))
        .routes(routes!(forfeit))
        .routes(routes!(draw))
        .routes(routes!(abort))
        .routes(routes!(cancel))
        .routes(routes!(claim))
        .routes(routes!(rematch))
        .routes(routes!(decline))
        .routes(routes!(clear_tally))
}

pub async fn act(app: &Arc<App>, id: &str, me: &Me, action: Action) -> Answer {
    let game = app.run(id, me.act(action)).await?;
    Ok(app.games.show(&game, Some(me.id())))
}

#[derive(Deserialize, ToSchema)]
struct NewMove {
    /// How many moves have been played so far.
    #[schema(maximum = 81)]
    ply: usize,
    #[serde(rename = "move")]
    #[schema(example = "5-3", pattern = "^[1-9]([-.]?[1-9])?$")]
    mv: String,
}

/// Play a move
///
/// It is on disk when the answer comes. The same ply and move again changes nothing.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)), request_body = NewMove, responses((status = 200, body = Game)))]
async fn play(State(app): Shared, Param(id): Param, me: Me, Body(new): Body<NewMove>) -> Answer {
    let mv = new.mv.parse().map_err(|_| IllegalMove::BadMove)?;
    act(&app, &id, &me, Action::Play { ply: new.ply, mv }).await
}

#[derive(Deserialize, ToSchema)]
struct TakeBack {
    /// How many moves have been played, so that a request sent twice counts once.
    #[schema(maximum = 81)]
    ply: Option<usize>,
}

/// Take back a move; online, offer to or accept
#[utoipa::path(post, path = "/api/games/{id}/takeback", params(("id" = String, Path)), request_body = TakeBack, responses((status = 200, body = Game)))]
async fn take_back(
    State(app): Shared,
    Param(id): Param,
    me: Me,
    Body(body): Body<TakeBack>,
) -> Answer {
    act(&app, &id, &me, Action::TakeBack { ply: body.ply }).await
}

/// Give up; at one screen, the side to move does
#[utoipa::path(post, path = "/api/games/{id}/forfeit", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn forfeit(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    act(&app, &id, &me, Action::Forfeit).await
}

/// End in a draw; online, offer to or accept, unless no line is possible
#[utoipa::path(post, path = "/api/games/{id}/draw", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn draw(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    act(&app, &id, &me, Action::Draw).await
}

/// End a game unscored, before both have moved
#[utoipa::path(post, path = "/api/games/{id}/abort", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn abort(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    act(&app, &id, &me, Action::Abort).await
}

/// Stop waiting for an opponent, unless one has just come
#[utoipa::path(post, path = "/api/games/{id}/cancel", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn cancel(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    act(&app, &id, &me, Action::Cancel).await
}

/// Take the win from an opponent who has left
#[utoipa::path(post, path = "/api/games/{id}/claim", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn claim(State(app): Shared, Param(id): Param, me: Me, _: Body<Empty>) -> Answer {
    act(&app, &id, &me, Action::Claim).await
}

/// Decline or withdraw the open offer
#[utoipa::path(delete, path = "/api/games/{id}/offer", params(("id" = String, Path)), responses((status = 200, body = Game)))]
async fn decline(State(app): Shared, Param(id): Param, me: Me) -> Answer {
    act(&app, &id, &me, Action::Decline).await
}

/// Clear the series' score
#[utoipa::path(delete, path = "/api/games/{id}/tally", params(("id" = String, Path)), responses((status = 200, body = Game)))]
async fn clear_tally(State(app): Shared, Param(id): Param, me: Me) -> Answer {
    act(&app, &id, &me, Action::ClearTally).await
}

/// Go on to the series' next game; online, offer to or accept
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(("id" = String, Path)), request_body = Empty, responses(
    (status = 201, body = Game, description = "The next game"),
    (status = 200, body = Game, description = "The next game if it had begun already, or this one while the offer is open"),
))]
async fn rematch(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Result<(StatusCode, Shown)> {
    app.limits.creations.spend(visitor.address)?;
    let game = app.games.fresh(&id).await?;
    let mut accounts = Vec::new();
    for person in Mark::ALL.into_iter().filter_map(|mark| game.person(mark)) {
        let player = app.store.player(&person.id).await?;
        accounts
            .extend(player.map(|player| player.person).filter(|person| person.kind != Kind::Guest));
    }
    let new_id = chance::id();
    let sequel = Sequel { id: new_id.clone(), toss: chance::toss(), accounts };
    let mut game = app.run(&id, me.act(Action::Rematch(sequel))).await?;
    if let Some(next) = &game.next {
        game = app.games.fresh(next).await?;
        computer::answer(&app, &game);
    }
    let status = if game.id == new_id { StatusCode::CREATED } else { StatusCode::OK };
    Ok((status, app.games.show(&game, Some(me.id()))))
}
