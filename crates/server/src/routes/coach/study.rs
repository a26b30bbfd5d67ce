//! What a visitor wants to look at, and all that a board needs to show it.

use axum::Json;
use axum::extract::State;
use ninefold_rules::{Mark, Move, Outcome, Position, Record, Rules};
use ninefold_table::Status;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::routes;

use crate::app::App;
use crate::board::{Effect, effects, owners, winning_line};
use crate::extract::Body;
use crate::problem::{Problem, Result};
use crate::routes::{Routes, Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(show_scene))
}

/// Either a stored game, or moves from a start.
#[derive(Default, PartialEq, Deserialize, Serialize, ToSchema)]
pub struct Study {
    /// A game's id. An online game is refused until it is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    /// With `game`: how many of its moves. By default all.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 81)]
    ply: Option<usize>,
    #[schema(nullable = false)]
    rules: Option<Rules>,
    /// Who moves first on an empty board. By default X.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    first: Option<Mark>,
    /// The start. By default the empty board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    position: Option<String>,
    #[serde(default)]
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    moves: Vec<String>,
}

/// Legal moves from a start.
pub struct Course {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Study {
    pub fn of(Record { start, moves, .. }: &Record) -> Self {
        let is_empty = *start == Position::new(start.rules(), start.turn());
        Self {
            rules: Some(start.rules()),
            first: is_empty.then_some(start.turn()),
            position: (!is_empty).then(|| start.to_string()),
            moves: moves.iter().map(Move::to_string).collect(),
            ..Self::default()
        }
    }

    pub async fn course(mut self, app: &App) -> Result<Course> {
        match (self.game.take(), self.ply.take()) {
            (Some(id), ply) if self == Self::default() => stored(app, &id, ply).await,
            (None, None) => self.written(),
            _ => {
                Err(Problem::invalid("Give either a game and perhaps a ply, or a start and moves."))
            }
        }
    }

    fn written(&self) -> Result<Course> {
        let rules = self.rules.unwrap_or_default();
        let start = match &self.position {
            Some(text) => Position::parse(rules, text)?,
            None => Position::new(rules, self.first.unwrap_or(Mark::X)),
        };
        Course::new(start, &self.moves)
    }
}

async fn stored(app: &App, id: &str, ply: Option<usize>) -> Result<Course> {
    let game = app.games.fresh(id).await?;
    if game.is_online() && game.status() != Status::Over {
        let detail = "The coach stays out of an online game until it is over.";
        return Err(Problem::new(409, "game_in_progress", detail));
    }
    let too_far = || Problem::invalid(format!("This game has {} moves.", game.moves.len()));
    let moves = game.moves.get(..ply.unwrap_or(game.moves.len())).ok_or_else(too_far)?;
    Ok(Course { start: game.setup.start(), moves: moves.into() })
}

impl Course {
    pub fn new(start: Position, moves: &[String]) -> Result<Self> {
        let moves =
            moves.iter().map(|text| text.parse()).collect::<std::result::Result<Vec<_>, _>>()?;
        moves.iter().try_fold(start, |at, &play| at.play(play))?;
        Ok(Self { start, moves })
    }

    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |at, &play| at.play_unchecked(play))
    }
}

/// Moves from a start, the position that they reach, and what can be played there.
#[derive(Serialize, ToSchema)]
pub struct Scene {
    rules: Rules,
    start: String,
    /// How each board stands at the start.
    start_owners: Vec<Option<Outcome>>,
    moves: Vec<String>,
    history: Vec<Effect>,
    position: String,
    owners: Vec<Option<Outcome>>,
    turn: Mark,
    /// One for each legal move.
    options: Vec<Effect>,
    /// The three boards, or cells in classic, that won.
    #[schema(required)]
    line: Option<Vec<u8>>,
    #[schema(required)]
    result: Option<Outcome>,
}

impl From<Course> for Scene {
    fn from(course: Course) -> Self {
        let (start, end) = (course.start, course.end());
        Self {
            rules: start.rules(),
            start: start.to_string(),
            start_owners: owners(&start),
            moves: course.moves.iter().map(Move::to_string).collect(),
            history: effects(&start, &course.moves),
            position: end.to_string(),
            owners: owners(&end),
            turn: end.turn(),
            options: end.legal_moves().map(|mv| Effect::of(&end, mv)).collect(),
            line: winning_line(&end),
            result: end.outcome(),
        }
    }
}

/// Check a position and moves, and see what can be played next
#[utoipa::path(post, path = "/api/scene", request_body = Study, responses((status = 200, body = Scene)))]
async fn show_scene(State(app): Shared, Body(study): Body<Study>) -> Result<Json<Scene>> {
    Ok(Json(study.course(&app).await?.into()))
}
