//! Lessons, openings and puzzles. No route here needs an identity, or stores anything.

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use ninefold_api::{
    self as api, Lessons, Opening, OpeningQuery, Puzzle, PuzzleDay, PuzzleFilter, PuzzleMoves,
    PuzzleRun, PuzzleTry, Refusal, RunSeed, StepTry, Verdict,
};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{Body, Param, Query};
use crate::http::respond::Answer;
use crate::http::visitor::Visitor;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_lessons))
        .routes(routes!(try_step))
        .routes(routes!(look_up_opening))
        .routes(routes!(next_puzzle))
        .routes(routes!(daily_puzzle))
        .routes(routes!(puzzle_run))
        .routes(routes!(show_puzzle))
        .routes(routes!(try_puzzle))
}

/// List the lessons, with all their steps
#[utoipa::path(get, path = "/api/lessons", responses((status = 200, body = Lessons)))]
async fn list_lessons(visitor: Visitor) -> Json<Lessons> {
    Json(api::lessons(visitor.language))
}

/// Try a move in a lesson's step
#[utoipa::path(post, path = "/api/lessons/{id}/steps/{index}", params(("id" = String, Path), ("index" = usize, Path, description = "From 0.")), request_body = StepTry, responses((status = 200, body = Verdict)))]
async fn try_step(
    visitor: Visitor,
    path: Result<Path<(String, usize)>, PathRejection>,
    Body(tried): Body<StepTry>,
) -> Answer<Verdict> {
    let Path((id, index)) = path.map_err(|_| Refusal::NoSuchStep)?;
    Ok(Json(api::try_step(&id, index, &tried, visitor.language)?))
}

/// Look up a line in the opening book
#[utoipa::path(get, path = "/api/openings", params(OpeningQuery), responses((status = 200, body = Opening)))]
async fn look_up_opening(
    State(app): AppState,
    visitor: Visitor,
    Query(query): Query<OpeningQuery>,
) -> Answer<Opening> {
    app.services.openings.look_up(&query, visitor.language).await.map(Json)
}

/// Get a puzzle near a rating
#[utoipa::path(get, path = "/api/puzzles/next", params(PuzzleFilter), responses((status = 200, body = Puzzle)))]
async fn next_puzzle(
    State(app): AppState,
    visitor: Visitor,
    Query(filter): Query<PuzzleFilter>,
) -> Answer<Puzzle> {
    app.services.coach.next_puzzle(&filter, visitor.language).map(Json)
}

/// Get the puzzle of a day, which is always a win
#[utoipa::path(get, path = "/api/puzzles/daily", params(PuzzleDay), responses((status = 200, body = Puzzle)))]
async fn daily_puzzle(
    State(app): AppState,
    visitor: Visitor,
    Query(day): Query<PuzzleDay>,
) -> Json<Puzzle> {
    Json(app.services.coach.daily_puzzle(&day, visitor.language))
}

/// Get a run of puzzles that grow harder
#[utoipa::path(get, path = "/api/puzzles/run", params(RunSeed), responses((status = 200, body = PuzzleRun)))]
async fn puzzle_run(Query(seed): Query<RunSeed>) -> Json<PuzzleRun> {
    Json(api::puzzle_run(&seed))
}

/// Get a puzzle
#[utoipa::path(get, path = "/api/puzzles/{id}", params(("id" = String, Path)), responses((status = 200, body = Puzzle)))]
async fn show_puzzle(visitor: Visitor, Param(id): Param) -> Answer<Puzzle> {
    Ok(Json(api::puzzle(&id, visitor.language)?))
}

/// Try a move in a puzzle
#[utoipa::path(post, path = "/api/puzzles/{id}/tries", params(("id" = String, Path)), request_body = PuzzleMoves, responses((status = 200, body = PuzzleTry)))]
async fn try_puzzle(
    State(app): AppState,
    visitor: Visitor,
    Param(id): Param,
    Body(tried): Body<PuzzleMoves>,
) -> Answer<PuzzleTry> {
    app.services.coach.try_puzzle(visitor.address, &id, &tried, visitor.language).await.map(Json)
}
