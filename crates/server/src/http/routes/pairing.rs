//! Quick pairing.

use axum::extract::State;
use ninefold_api::{Empty, Game, Seek};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param};
use crate::http::visitor::Visitor;
use crate::services::error::Result;
use crate::services::seating::Seated;
use crate::services::sessions::Me;
use crate::services::snapshot::GameJson;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(seek)).routes(routes!(look_again))
}

/// Ask for an opponent
///
/// The game is playing if someone was there. Otherwise it waits while its WebSocket or mine is open,
/// or it is polled. If I am paired into another game, this id stands for that one.
#[utoipa::path(post, path = "/api/pairing", request_body = Seek, responses(
    (status = 200, body = Game, description = "A game that was waiting"),
    (status = 201, body = Game, description = "A new game, which waits unless someone has asked at the same moment"),
))]
async fn seek(
    State(app): AppState,
    visitor: Visitor,
    me: Me,
    Body(seek): Body<Seek>,
) -> Result<Seated> {
    app.services.pairing.seek(visitor.address, &me, &seek).await
}

/// Keep waiting for an opponent, by asking every few seconds
///
/// The answer is this game, or another that takes its place.
#[utoipa::path(post, path = "/api/games/{id}/pair", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Game)))]
async fn look_again(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Result<GameJson> {
    app.services.pairing.look_again(&id, &me).await
}
