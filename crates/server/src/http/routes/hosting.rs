//! The controls of a tournament's host.

use axum::Json;
use axum::extract::State;
use ninefold_api::Empty;
use ninefold_api::tournaments::{NewName, Tournament, TournamentExtension};
use ninefold_tournament::{Control, Number};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Params};
use crate::http::respond::Answer;
use crate::services::sessions::Me;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(start_tournament))
        .routes(routes!(pause_tournament))
        .routes(routes!(extend_tournament))
        .routes(routes!(end_tournament))
        .routes(routes!(rename_entrant, remove_entrant))
}

/// Start a tournament, go on after a pause, or begin the next round of a Swiss at once
#[utoipa::path(post, path = "/api/tournaments/{id}/start", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Tournament)))]
async fn start_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Tournament> {
    app.services.tournaments.control(&id, &me, Control::Start).await.map(Json)
}

/// Pair no games, and stop an arena's time
///
/// Games in play go on, and count.
#[utoipa::path(post, path = "/api/tournaments/{id}/pause", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Tournament)))]
async fn pause_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Tournament> {
    app.services.tournaments.control(&id, &me, Control::Pause).await.map(Json)
}

/// Add minutes to an arena, or rounds to a Swiss
#[utoipa::path(post, path = "/api/tournaments/{id}/extend", params(("id" = String, Path)), request_body = TournamentExtension, responses((status = 200, body = Tournament)))]
async fn extend_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    Body(more): Body<TournamentExtension>,
) -> Answer<Tournament> {
    app.services.tournaments.extend(&id, &me, &more).await.map(Json)
}

/// End a tournament now
///
/// Games in play may be finished, and do not count.
#[utoipa::path(post, path = "/api/tournaments/{id}/end", params(("id" = String, Path)), request_body = Empty, responses((status = 200, body = Tournament)))]
async fn end_tournament(
    State(app): AppState,
    Param(id): Param,
    me: Me,
    _: Body<Empty>,
) -> Answer<Tournament> {
    app.services.tournaments.control(&id, &me, Control::End).await.map(Json)
}

/// Rename a player, in the standings and in the games that they play as a guest
#[utoipa::path(patch, path = "/api/tournaments/{id}/players/{number}", params(("id" = String, Path), ("number" = u16, Path)), request_body = NewName, responses((status = 200, body = Tournament)))]
async fn rename_entrant(
    State(app): AppState,
    Params(id, number): Params<Number>,
    me: Me,
    Body(new): Body<NewName>,
) -> Answer<Tournament> {
    app.services.tournaments.rename(&id, &me, number, &new).await.map(Json)
}

/// Take a player out of the standings, for good
///
/// Their opponents keep their points.
#[utoipa::path(delete, path = "/api/tournaments/{id}/players/{number}", params(("id" = String, Path), ("number" = u16, Path)), responses((status = 200, body = Tournament)))]
async fn remove_entrant(
    State(app): AppState,
    Params(id, number): Params<Number>,
    me: Me,
) -> Answer<Tournament> {
    app.services.tournaments.remove(&id, &me, number).await.map(Json)
}
