//! What a seated player does. Each route names an action, and the game decides.

use axum::extract::State;
use ninefold_api::{Accept, Decline, Empty, Forfeit, Game, NewMove, NewNames, NewPhrase, TakeBack};
use ninefold_table::Action;
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Query};
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::seating::Seated;
use crate::services::sessions::Me;
use crate::services::snapshot::GameJson;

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
        .routes(routes!(accept))
        .routes(routes!(decline))
        .routes(routes!(say))
        .routes(routes!(rename))
        .routes(routes!(clear_tally))
}

/// Play a move
///
/// It is on disk when the answer comes. The same ply and move again changes nothing.
#[utoipa::path(post, path = "/api/games/{id}/moves", params(("id" = String, Path)), request_body = NewMove, responses((status = 200, body = Game)))]
async fn play(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewMove>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, new.action()?).await
}

/// Take back a move; online, offer to or accept
#[utoipa::path(post, path = "/api/games/{id}/takeback", params(("id" = String, Path)), request_body = TakeBack, responses((status = 200, body = Game)))]
async fn take_back(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(asked): Body<TakeBack>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, asked.action()).await
}

/// Give up
#[utoipa::path(post, path = "/api/games/{id}/forfeit", params(("id" = String, Path)), request_body = Forfeit, responses((status = 200, body = Game)))]
async fn forfeit(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(forfeit): Body<Forfeit>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, forfeit.action()).await
}

/// End in a draw; online, offer to or accept, unless no line is possible
#[utoipa::path(post, path = "/api/games/{id}/draw", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn draw(State(app): AppState, Param(id): Param, me: Me, _: Body<Empty>) -> Result<GameJson> {
    app.services.games.act(&id, &me, Action::Draw).await
}

/// End a game unscored, before both have moved
#[utoipa::path(post, path = "/api/games/{id}/abort", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn abort(State(app): AppState, Param(id): Param, me: Me, _: Body<Empty>) -> Result<GameJson> {
    app.services.games.act(&id, &me, Action::Abort).await
}

/// Stop waiting for an opponent, unless one has just come; or decline a challenge
#[utoipa::path(post, path = "/api/games/{id}/cancel", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn cancel(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, Action::Cancel).await
}

/// Take the win from an opponent who has left
#[utoipa::path(post, path = "/api/games/{id}/claim", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn claim(State(app): AppState, Param(id): Param, me: Me, _: Body<Empty>) -> Result<GameJson> {
    app.services.games.act(&id, &me, Action::Claim).await
}

/// Accept the offer that I have seen
///
/// If it is no longer open, nothing happens.
#[utoipa::path(post, path = "/api/games/{id}/accept", params(("id" = String, Path)), request_body = Accept, responses(
    (status = 200, body = Game, description = "The game, drawn or taken back"),
    (status = 201, body = Game, description = "The next game, if the offer was of a rematch"),
))]
async fn accept(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(accept): Body<Accept>,
) -> Result<Seated> {
    app.services.seating.accept(&id, &me, &accept).await
}

/// Decline or withdraw the open offer
#[utoipa::path(delete, path = "/api/games/{id}/offer", params(("id" = String, Path), Decline), responses((status = 200, body = Game)))]
async fn decline(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Query(asked): Query<Decline>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, asked.action()).await
}

/// Say a fixed phrase to my opponent, up to eight times in a game
#[utoipa::path(post, path = "/api/games/{id}/say", params(("id" = String, Path)), request_body = NewPhrase, responses((status = 200, body = Game)))]
async fn say(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewPhrase>,
) -> Result<GameJson> {
    app.services.games.say(&id, &me, new.phrase).await
}

/// Name the people of a game that is not online
#[utoipa::path(put, path = "/api/games/{id}/names", params(("id" = String, Path)), request_body = NewNames, responses((status = 200, body = Game)))]
async fn rename(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(new): Body<NewNames>,
) -> Result<GameJson> {
    app.services.games.act(&id, &me, new.action()?).await
}

/// Clear these two players' score, here and in the series' latest game
#[utoipa::path(delete, path = "/api/games/{id}/tally", params(("id" = String, Path)), responses((status = 200, body = Game)))]
async fn clear_tally(State(app): AppState, Param(id): Param, me: Me) -> Result<GameJson> {
    app.services.series.clear_score(&id, &me).await
}

/// Go on to the series' next game; online, offer to or accept
#[utoipa::path(post, path = "/api/games/{id}/rematch", params(("id" = String, Path)), request_body = Empty, responses(
    (status = 201, body = Game, description = "The next game"),
    (status = 200, body = Game, description = "The next game if it had begun already, or this one while the offer is open"),
))]
async fn rematch(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Result<Seated> {
    app.services.seating.rematch(visitor.address, &id, &me).await
}
