//! The lessons, and the answer to each try. Progress is kept by the browser.

use axum::Json;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use ninefold_rules::{Cell, Record};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::advice::Verdict;
use super::study::{Course, Scene};
use crate::extract::Body;
use crate::problem::{Problem, Result};
use crate::routes::Routes;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_lessons)).routes(routes!(try_step))
}

#[derive(Serialize, ToSchema)]
struct Lessons {
    /// In teaching order.
    lessons: Vec<Lesson>,
}

#[derive(Serialize, ToSchema)]
struct Lesson {
    id: &'static str,
    title: &'static str,
    summary: &'static str,
    steps: Vec<Step>,
}

/// A position, and one move to find.
#[derive(Serialize, ToSchema)]
struct Step {
    text: &'static str,
    scene: Scene,
    /// To point out with the text.
    boards: Vec<u8>,
    /// One of the right moves.
    solution: String,
}

impl Step {
    fn of(step: &ninefold_coach::Step) -> Self {
        let Record { start, moves, .. } = step.setup();
        let boards = step.boards().map(Cell::number).collect();
        Self {
            text: step.text,
            scene: Course { start, moves }.into(),
            boards,
            solution: step.solution().to_string(),
        }
    }
}

/// List the lessons, with all their steps
#[utoipa::path(get, path = "/api/lessons", responses((status = 200, body = Lessons)))]
async fn list_lessons() -> Json<Lessons> {
    let lessons = ninefold_coach::Lesson::all().map(
        |&ninefold_coach::Lesson { id, title, summary, steps }| Lesson {
            id,
            title,
            summary,
            steps: steps.iter().map(Step::of).collect(),
        },
    );
    Json(Lessons { lessons: lessons.collect() })
}

#[derive(Deserialize, ToSchema)]
struct StepTry {
    #[serde(rename = "move")]
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    mv: String,
}

/// Try a move in a lesson's step
#[utoipa::path(post, path = "/api/lessons/{id}/steps/{index}", params(("id" = String, Path), ("index" = usize, Path, description = "From 0.")), request_body = StepTry, responses((status = 200, body = Verdict)))]
async fn try_step(
    path: std::result::Result<Path<(String, usize)>, PathRejection>,
    Body(tried): Body<StepTry>,
) -> Result<Json<Verdict>> {
    let find = |Path((id, index)): Path<(String, usize)>| {
        ninefold_coach::Lesson::all().find(|lesson| lesson.id == id)?.steps.get(index)
    };
    let step = path
        .ok()
        .and_then(find)
        .ok_or_else(|| Problem::not_found("There is no such lesson or step."))?;
    let (at, play) = (step.position(), tried.mv.parse()?);
    at.play(play)?;
    Ok(Json(Verdict::of(&at, step.answer(play))))
}
