//! The puzzles, and the answer to each try.

use std::str::FromStr;

use ninefold_coach::{self as coach, Progress, PuzzleKind, PuzzleRating, Theme, Wanted};
use ninefold_engine::{Engine, Stop};
use ninefold_locales::Language;
use ninefold_rules::Move;
use ninefold_table::{DAY, Millis};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::calendar::Day;
use crate::effect::{Effect, effects};
use crate::explanation::Explanation;
use crate::refusal::{Refusal, Result};
use crate::scene::Scene;
use crate::study::MoveSequence;

pub(crate) const MAX_SEEN: usize = 200;

#[derive(Serialize, ToSchema)]
pub struct Puzzle {
    pub id: &'static str,
    kind: PuzzleKind,
    rating: u16,
    /// Only a `win` has any.
    themes: Vec<Theme>,
    /// How many moves the side to move has to find. In a `win`, the last of them wins.
    moves: usize,
    scene: Scene,
    /// Both sides' moves.
    solution: Vec<Effect>,
    /// What is good about a `strong-move`, where that can be put into words.
    #[schema(required)]
    praise: Option<Explanation>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleFilter {
    /// By default 1000.
    rating: Option<f64>,
    /// Any of `win`, `draw`, `safe-move` and `strong-move`, with commas between them. By default `win`.
    kinds: Option<String>,
    theme: Option<Theme>,
    /// Puzzles to leave out: ids with commas between them, of which the first 200 count.
    seen: Option<String>,
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PuzzleDay {
    /// The player's own date, as `YYYY-MM-DD`. By default today's in UTC.
    #[param(value_type = Option<String>, format = Date)]
    day: Option<Day>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RunSeed {
    /// The same seed gives the same run.
    #[param(maximum = 4294967295_u32, format = Int64)]
    seed: u32,
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleRun {
    /// The ids of puzzles of every kind, from the easiest to the hardest.
    puzzles: Vec<&'static str>,
}

#[derive(Deserialize, ToSchema)]
pub struct PuzzleMoves {
    /// Every move so far, of both sides, ending with the try. None at all gives up.
    #[schema(pattern = "^[1-9]([-.]?[1-9])?$")]
    moves: Vec<String>,
    /// The rating so far. Leave it out at first.
    rating: Option<PuzzleRating>,
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleTry {
    state: PuzzleState,
    /// After the opponent's reply, at the end, or before a move that failed.
    scene: Scene,
    /// Why a move failed. Its `line` has the reply, unless the move ended the game.
    #[schema(required)]
    explanation: Option<Box<Explanation>>,
    /// The new rating, once solved or failed. Keep only the first for each puzzle.
    #[schema(required)]
    rating: Option<PuzzleRating>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum PuzzleState {
    Continue,
    Solved,
    Failed,
}

pub fn puzzle(id: &str, language: Language) -> Result<Puzzle> {
    Ok(Puzzle::of(find(id)?, language))
}

pub fn daily_puzzle(asked: &PuzzleDay, now: Millis, language: Language) -> Puzzle {
    let day = asked.day.map_or(now / DAY, Day::number);
    Puzzle::of(coach::Puzzle::of_the_day(day), language)
}

pub fn puzzle_run(asked: &RunSeed) -> PuzzleRun {
    let run = coach::Puzzle::run(asked.seed.into());
    PuzzleRun { puzzles: run.into_iter().map(|puzzle| puzzle.id.as_str()).collect() }
}

/// The seed chooses among the puzzles that fit.
pub fn next_puzzle(filter: &PuzzleFilter, seed: u64, language: Language) -> Result<Puzzle> {
    let rating = filter.rating.unwrap_or(PuzzleRating::default().rating);
    let seen: Vec<_> = filter.seen.iter().flat_map(|ids| ids.split(',')).take(MAX_SEEN).collect();

    let wanted = Wanted { kinds: &filter.kinds()?, theme: filter.theme, seen: &seen };
    let found = coach::Puzzle::near(rating, wanted, seed).ok_or(Refusal::NoSuchPuzzle)?;
    Ok(Puzzle::of(found, language))
}

impl PuzzleFilter {
    /// A program that names no kind may know of none but wins.
    fn kinds(&self) -> Result<Vec<PuzzleKind>> {
        let Some(names) = &self.kinds else { return Ok(vec![PuzzleKind::Win]) };

        let kinds: std::result::Result<_, _> = names.split(',').map(PuzzleKind::from_str).collect();
        kinds.map_err(|cause| Refusal::BadQuery { cause: cause.to_string() })
    }
}

/// What comes of a try. Only a wrong move has to wait for an engine.
pub enum Attempt {
    Answered(PuzzleTry),
    Wrong(WrongMove),
}

pub struct WrongMove {
    mv: Move,
    before: Solving,
}

/// A puzzle, how far it has been played, and the solver's rating before it.
struct Solving {
    puzzle: &'static coach::Puzzle,
    played: MoveSequence,
    rating: PuzzleRating,
}

pub fn try_puzzle(id: &str, tried: &PuzzleMoves) -> Result<Attempt> {
    let puzzle = find(id)?;
    let rating = tried.rating.unwrap_or_default();
    if !rating.is_valid() {
        return Err(Refusal::BadPuzzleRating);
    }
    let played = MoveSequence::parse(puzzle.start, &tried.moves)?;
    let mut solving = Solving { puzzle, played, rating };

    let Some(mv) = solving.played.moves.pop() else {
        return Ok(Attempt::Answered(solving.answer(PuzzleState::Failed)));
    };
    let earlier = &mut solving.played.moves;
    let position = puzzle.position_after(earlier).ok_or(Refusal::OffTheSolution)?;

    Ok(match puzzle.attempt(&position, earlier.len(), mv) {
        Progress::Reply(reply) => {
            earlier.extend([mv, reply]);
            Attempt::Answered(solving.answer(PuzzleState::Continue))
        }
        Progress::Solved => {
            earlier.push(mv);
            Attempt::Answered(solving.answer(PuzzleState::Solved))
        }
        Progress::Failed => Attempt::Wrong(WrongMove { mv, before: solving }),
    })
}

impl WrongMove {
    pub fn explain(&self, engine: &mut Engine, language: Language, stop: Stop) -> PuzzleTry {
        let Solving { puzzle, played, .. } = &self.before;
        let position = played.end();
        let refutation = puzzle.refute(engine, &position, played.moves.len(), self.mv, stop);

        let explanation = Some(Explanation::of(&refutation, language).into());
        PuzzleTry { explanation, ..self.before.answer(PuzzleState::Failed) }
    }
}

impl Solving {
    fn answer(&self, state: PuzzleState) -> PuzzleTry {
        let is_over = state != PuzzleState::Continue;
        let rating = is_over.then(|| self.rating.after(self.puzzle, state == PuzzleState::Solved));

        PuzzleTry { state, scene: Scene::of(&self.played), explanation: None, rating }
    }
}

impl Puzzle {
    fn of(puzzle: &'static coach::Puzzle, language: Language) -> Self {
        Self {
            id: &puzzle.id,
            kind: puzzle.kind,
            rating: puzzle.rating,
            themes: puzzle.themes.clone(),
            moves: puzzle.moves_to_find(),
            scene: Scene::of(&MoveSequence { start: puzzle.start, moves: Vec::new() }),
            solution: effects(&puzzle.start, &puzzle.solution),
            praise: puzzle.praise().map(|facts| Explanation::of(&facts, language)),
        }
    }
}

fn find(id: &str) -> Result<&'static coach::Puzzle> {
    coach::Puzzle::with_id(id).ok_or(Refusal::NoSuchPuzzle)
}
