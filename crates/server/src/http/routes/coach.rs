//! The coach on a game or position. No route here needs an identity, or stores anything.

use axum::Json;
use axum::extract::{Request, State};
use axum::response::Response;
use ninefold_api::{
    Analysis, ComputerChoice, ComputerTurn, Hint, MAX_PASTE, Paste, PasteOptions, ReviewProgress,
    Scene, Study, Verdict,
};
use utoipa_axum::routes;

use crate::http::app::{AppState, Routes};
use crate::http::extract::{self, Body, Query};
use crate::http::respond::{Answer, json_lines};
use crate::http::visitor::Visitor;
use crate::services::error::Result;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(show_scene))
        .routes(routes!(analyse))
        .routes(routes!(give_hint))
        .routes(routes!(choose_move))
        .routes(routes!(judge))
        .routes(routes!(review_game))
        .routes(routes!(paste))
}

/// Check a position and moves, and see what can be played next
#[utoipa::path(post, path = "/api/scene", request_body = Study, responses((status = 200, body = Scene)))]
async fn show_scene(State(app): AppState, Body(study): Body<Study>) -> Answer<Scene> {
    app.services.coach.scene(&study).await.map(Json)
}

/// Value every legal move: each line is deeper and replaces the last, for up to 20 seconds
#[utoipa::path(post, path = "/api/analysis", request_body = Study, responses((status = 200, body = Analysis, content_type = "application/x-ndjson")))]
async fn analyse(
    State(app): AppState,
    visitor: Visitor,
    Body(study): Body<Study>,
) -> Result<Response> {
    app.services.coach.analyse(visitor.address, &study).await.map(json_lines)
}

/// Get a hint for the side to move
#[utoipa::path(post, path = "/api/hint", request_body = Study, responses((status = 200, body = Hint)))]
async fn give_hint(
    State(app): AppState,
    visitor: Visitor,
    Body(study): Body<Study>,
) -> Answer<Hint> {
    app.services.coach.hint(visitor.address, &study, visitor.language).await.map(Json)
}

/// Get a level's move in a study's last position
#[utoipa::path(post, path = "/api/computer", request_body = ComputerTurn, responses((status = 200, body = ComputerChoice)))]
async fn choose_move(
    State(app): AppState,
    visitor: Visitor,
    Body(turn): Body<ComputerTurn>,
) -> Answer<ComputerChoice> {
    app.services.coach.choose(visitor.address, turn).await.map(Json)
}

/// Judge the last move, as a review would
#[utoipa::path(post, path = "/api/judgement", request_body = Study, responses((status = 200, body = Verdict)))]
async fn judge(
    State(app): AppState,
    visitor: Visitor,
    Body(study): Body<Study>,
) -> Answer<Verdict> {
    app.services.coach.judge(visitor.address, &study, visitor.language).await.map(Json)
}

/// Review a game: lines of progress, the last with the review
#[utoipa::path(post, path = "/api/review", request_body = Study, responses((status = 200, body = ReviewProgress, content_type = "application/x-ndjson")))]
async fn review_game(
    State(app): AppState,
    visitor: Visitor,
    Body(study): Body<Study>,
) -> Result<Response> {
    app.services.coach.review(visitor.address, &study, visitor.language).await.map(json_lines)
}

/// Read games or positions in any spelling and encoding, up to 1 MB
#[utoipa::path(post, path = "/api/paste", params(PasteOptions), request_body(content = String, content_type = "text/plain"), responses((status = 200, body = Paste)))]
async fn paste(
    State(app): AppState,
    visitor: Visitor,
    Query(options): Query<PasteOptions>,
    request: Request,
) -> Answer<Paste> {
    let text = extract::bytes(request, MAX_PASTE);
    let reader = move |text: &[u8]| ninefold_api::paste(text, &options, visitor.language);
    app.services.coach.read(visitor.address, text, reader).await.map(Json)
}
