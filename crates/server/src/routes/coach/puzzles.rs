//! The puzzles, and the answer to each try. The solver's rating is kept by the browser.

use axum::extract::State;
use axum::{Extension, Json};
use ninefold_coach::{Progress, PuzzleRating, Theme};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::routes;

use super::advice::Explanation;
use super::study::{Course, Scene};
use crate::board::{Effect, effects};
use crate::extract::{Body, Param, Query};
use crate::guard::Visitor;
use crate::problem::{Problem, Result};
use crate::routes::setup::DAY;
use crate::routes::{Routes, Shared};
use crate::{coach, now};

const MAX_SEEN: usize = 200;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(next_puzzle))
        .routes(routes!(daily_puzzle))
        .routes(routes!(show_puzzle))
        .routes(routes!(try_puzzle))
}

#[derive(Serialize, ToSchema)]
struct Puzzle {
    id: &'static str,
    rating: u16,
    themes: Vec<Theme>,
    /// The side to move wins in this many moves.
    moves: usize,
    scene: Scene,
    /// Both sides' moves.
    solution: Vec<Effect>,
}

fn shown(puzzle: &'static ninefold_coach::Puzzle) -> Json<Puzzle> {
    Json(Puzzle {
        id: &puzzle.id,
        rating: puzzle.rating,
        themes: puzzle.themes.clone(),
        moves: puzzle.moves(),
        scene: Course { start: puzzle.start, moves: Vec::new() }.into(),
        solution: effects(&puzzle.start, &puzzle.solution),
    })
}

fn no_puzzle() -> Problem {
    Problem::not_found("There is no such puzzle.")
}

fn find(id: &str) -> Result<&'static ninefold_coach::Puzzle> {
    ninefold_coach::Puzzle::all().iter().find(|puzzle| puzzle.id == id).ok_or_else(no_puzzle)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wish {
    /// By default 1000.
    rating: Option<f64>,
    theme: Option<Theme>,
    /// Puzzles to leave out: ids with commas between them, of which the first 200 count.
    seen: Option<String>,
}

/// Get a puzzle near a rating
#[utoipa::path(get, path = "/api/puzzles/next", params(Wish), responses((status = 200, body = Puzzle)))]
async fn next_puzzle(Query(wish): Query<Wish>) -> Result<Json<Puzzle>> {
    let rating = wish.rating.unwrap_or(PuzzleRating::default().rating);
    let seen: Vec<&str> = wish.seen.iter().flat_map(|ids| ids.split(',')).take(MAX_SEEN).collect();
    ninefold_coach::Puzzle::near(rating, wish.theme, &seen, fastrand::u64(..))
        .map(shown)
        .ok_or_else(no_puzzle)
}

/// Get the puzzle of the day, which changes at midnight UTC
#[utoipa::path(get, path = "/api/puzzles/daily", responses((status = 200, body = Puzzle)))]
async fn daily_puzzle() -> Json<Puzzle> {
    shown(ninefold_coach::Puzzle::of_the_day((now() / DAY) as u64))
}

/// Get a puzzle
#[utoipa::path(get, path = "/api/puzzles/{id}", params(("id" = String, Path)), responses((status = 200, body = Puzzle)))]
async fn show_puzzle(Param(id): Param) -> Result<Json<Puzzle>> {
    find(&id).map(shown)
}

#[derive(Deserialize, ToSchema)]
struct PuzzleMoves {
    /// Every move so far, of both sides, ending with the try. None at all gives up.
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    moves: Vec<String>,
    /// The rating so far. Leave it out at first.
    rating: Option<PuzzleRating>,
}

#[derive(Serialize, ToSchema)]
struct PuzzleTry {
    state: PuzzleState,
    /// After the opponent's reply, at the end, or before a move that failed.
    scene: Scene,
    /// Why a move failed.
    #[schema(required)]
    explanation: Option<Explanation>,
    /// The new rating, once solved or failed. Keep only the first for each puzzle.
    #[schema(required)]
    rating: Option<PuzzleRating>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PuzzleState {
    Continue,
    Solved,
    Failed,
}

/// Try a move in a puzzle
#[utoipa::path(post, path = "/api/puzzles/{id}/tries", params(("id" = String, Path)), request_body = PuzzleMoves, responses((status = 200, body = PuzzleTry)))]
async fn try_puzzle(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Param(id): Param,
    Body(tried): Body<PuzzleMoves>,
) -> Result<Json<PuzzleTry>> {
    let (puzzle, rating) = (find(&id)?, tried.rating.unwrap_or_default());
    if !rating.is_valid() {
        return Err(Problem::invalid(
            "A rating goes from 0 to 4000, its deviation from 1 to 500, and its volatility from 0.001 to 1.",
        ));
    }
    let mut course = Course::new(puzzle.start, &tried.moves)?;
    let (mut state, mut explanation) = (PuzzleState::Failed, None);
    if let Some(play) = course.moves.pop() {
        let strayed =
            || Problem::new(422, "bad_move", "The earlier moves are not those of the solution.");
        let (at, ply) = (puzzle.after(&course.moves).ok_or_else(strayed)?, course.moves.len());
        match puzzle.attempt(&at, ply, play) {
            Progress::Reply(reply) => {
                state = PuzzleState::Continue;
                course.moves.extend([play, reply]);
            }
            Progress::Solved => {
                state = PuzzleState::Solved;
                course.moves.push(play);
            }
            Progress::Failed => {
                let why = coach::ask(&app, &visitor, move |engine, stop| {
                    puzzle.refute(engine, &at, ply, play, stop)
                });
                explanation = Some(Explanation::of(&at, why.await?));
            }
        }
    }
    let rating = (state != PuzzleState::Continue)
        .then(|| rating.after(puzzle, state == PuzzleState::Solved));
    Ok(Json(PuzzleTry { state, scene: course.into(), explanation, rating }))
}
