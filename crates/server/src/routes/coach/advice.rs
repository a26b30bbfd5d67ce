//! The coach on one position: its analysis, a hint, and the verdict on a try.

use std::time::Instant;

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use ninefold_coach::Analysis;
use ninefold_rules::{Cell, IllegalMove, Position};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::study::Study;
use crate::board::{Effect, effects};
use crate::coach;
use crate::extract::Body;
use crate::guard::Visitor;
use crate::problem::{Problem, Result};
use crate::routes::{Routes, Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(analyse)).routes(routes!(give_hint)).routes(routes!(judge))
}

/// Value every legal move: each line is deeper and replaces the last, for up to 20 seconds
#[utoipa::path(post, path = "/api/analysis", request_body = Study, responses((status = 200, body = Analysis, content_type = "application/x-ndjson")))]
async fn analyse(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(study): Body<Study>,
) -> Result<Response> {
    let (at, shared) = (study.course(&app).await?.end(), app.clone());
    let reports = coach::follow(&app, &visitor, move |engine, stop, report| {
        let began = Instant::now();
        let stop = || stop() || coach::analysis_is_due(&shared, began);
        ninefold_coach::analyse(engine, &at, &stop, |analysis| report(analysis.clone()));
    });
    reports.map(super::lines)
}

#[derive(Serialize, ToSchema)]
struct Hint {
    /// To show first. It does not name the move.
    idea: String,
    /// To point out with the idea.
    boards: Vec<u8>,
    #[serde(rename = "move")]
    mv: String,
    /// What the move does.
    answer: String,
}

/// Get a hint for the side to move
#[utoipa::path(post, path = "/api/hint", request_body = Study, responses((status = 200, body = Hint)))]
async fn give_hint(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(study): Body<Study>,
) -> Result<Json<Hint>> {
    let at = study.course(&app).await?.end();
    let hint =
        coach::ask(&app, &visitor, move |engine, stop| ninefold_coach::hint(engine, &at, stop));
    let ninefold_coach::Hint { idea, play, answer } = hint.await?.ok_or(IllegalMove::GameOver)?;
    let boards = play.board().into_iter().map(Cell::number).collect();
    Ok(Json(Hint { idea, boards, mv: play.to_string(), answer }))
}

/// Words about a move, and what to show with them.
#[derive(Serialize, ToSchema)]
pub struct Explanation {
    text: String,
    /// The move, and the play after it that the text speaks of.
    line: Vec<Effect>,
    /// The boards that the text is about.
    boards: Vec<u8>,
}

impl Explanation {
    pub fn of(at: &Position, explanation: ninefold_coach::Explanation) -> Self {
        let boards = explanation.boards.map(Cell::number).collect();
        Self { text: explanation.text, line: effects(at, &explanation.line), boards }
    }
}

/// Whether a try is right, and why. It never names a better move.
#[derive(Serialize, ToSchema)]
pub struct Verdict {
    right: bool,
    explanation: Explanation,
}

impl Verdict {
    pub fn of(at: &Position, verdict: ninefold_coach::Verdict) -> Self {
        Self { right: verdict.right, explanation: Explanation::of(at, verdict.explanation) }
    }
}

/// Judge the last move, as a review would
#[utoipa::path(post, path = "/api/judgement", request_body = Study, responses((status = 200, body = Verdict)))]
async fn judge(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(study): Body<Study>,
) -> Result<Json<Verdict>> {
    let mut course = study.course(&app).await?;
    let play = course
        .moves
        .pop()
        .ok_or_else(|| Problem::new(422, "no_move", "There is no move to judge."))?;
    let at = course.end();
    let verdict = coach::ask(&app, &visitor, move |engine, stop| {
        ninefold_coach::judge(engine, &at, play, stop)
    });
    Ok(Json(Verdict::of(&at, verdict.await?)))
}
