//! A game's review, with progress.

use axum::Extension;
use axum::extract::State;
use axum::response::Response;
use ninefold_coach::{Evaluation, Judgement};
use ninefold_rules::{Cell, Mark};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::study::{Course, Study};
use crate::board::{Effect, effects};
use crate::coach;
use crate::extract::Body;
use crate::guard::Visitor;
use crate::problem::Result;
use crate::routes::{Routes, Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(review_game))
}

#[derive(Serialize, ToSchema)]
struct ReviewProgress {
    /// The moves that have been judged.
    done: usize,
    total: usize,
    /// Set in the last line.
    #[schema(required)]
    review: Option<Review>,
}

#[derive(Serialize, ToSchema)]
struct Review {
    moves: Vec<ReviewedMove>,
    /// X's winning chances from 0 to 100, at the start and after each move.
    chances: Vec<f64>,
    accuracy: Accuracy,
    /// Where in `moves` the costliest mistakes are: up to three, in the order of the game.
    turning_points: Vec<usize>,
}

/// From 0 to 100. Null for a side that made no move.
#[derive(Serialize, ToSchema)]
struct Accuracy {
    #[schema(required)]
    x: Option<f64>,
    #[schema(required)]
    o: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct ReviewedMove {
    #[serde(rename = "move")]
    mv: String,
    mark: Mark,
    /// The move itself, if none was found better.
    best: String,
    #[schema(required)]
    judgement: Option<Judgement>,
    /// With best play.
    before: Evaluation,
    /// Of this move.
    after: Evaluation,
    /// What went wrong, and what `best` does. This and what follows come with a judgement only.
    #[schema(required)]
    explanation: Option<String>,
    /// The move, and the play that the explanation speaks of.
    line: Vec<Effect>,
    best_line: Vec<Effect>,
    /// The boards that the explanation is about.
    boards: Vec<u8>,
}

impl ReviewedMove {
    fn of(reviewed: &ninefold_coach::ReviewedMove) -> Self {
        let at = &reviewed.position;
        let explanation = reviewed.fault.as_ref().map(|(_, explanation)| explanation);
        Self {
            mv: reviewed.play.to_string(),
            mark: at.turn(),
            best: reviewed.best_line[0].to_string(),
            judgement: reviewed.judgement(),
            before: reviewed.before,
            after: reviewed.after,
            explanation: explanation.map(|explanation| explanation.text.clone()),
            line: explanation.map_or(Vec::new(), |explanation| effects(at, &explanation.line)),
            best_line: explanation.map_or(Vec::new(), |_| effects(at, &reviewed.best_line)),
            boards: explanation
                .iter()
                .flat_map(|explanation| explanation.boards)
                .map(Cell::number)
                .collect(),
        }
    }
}

impl Review {
    fn of(review: ninefold_coach::Review) -> Self {
        Self {
            moves: review.moves.iter().map(ReviewedMove::of).collect(),
            accuracy: Accuracy { x: review.accuracy(Mark::X), o: review.accuracy(Mark::O) },
            turning_points: review.turning_points(),
            chances: review.chances,
        }
    }
}

/// Review a game: lines of progress, the last with the review
#[utoipa::path(post, path = "/api/review", request_body = Study, responses((status = 200, body = ReviewProgress, content_type = "application/x-ndjson")))]
async fn review_game(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Body(study): Body<Study>,
) -> Result<Response> {
    let Course { start, moves } = study.course(&app).await?;
    let reports = coach::follow(&app, &visitor, move |engine, stop, report| {
        let progress = |done, review| report(ReviewProgress { done, total: moves.len(), review });
        let review =
            ninefold_coach::review(engine, &start, &moves, stop, |done| progress(done, None));
        progress(moves.len(), review.map(Review::of));
    });
    reports.map(super::lines)
}
