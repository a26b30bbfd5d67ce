//! All that a board needs to show a study.

use ninefold_rules::{Mark, Move, Outcome, Rules};
use serde::Serialize;
use utoipa::ToSchema;

use crate::effect::{Effect, effects, options, owners, winning_line};
use crate::study::MoveSequence;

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

impl Scene {
    pub fn of(sequence: &MoveSequence) -> Self {
        let MoveSequence { start, moves } = sequence;
        let end = sequence.end();

        Self {
            rules: start.rules(),
            start: start.to_string(),
            start_owners: owners(start),
            moves: moves.iter().map(Move::to_string).collect(),
            history: effects(start, moves),
            position: end.to_string(),
            owners: owners(&end),
            turn: end.turn(),
            options: options(&end),
            line: winning_line(&end),
            result: end.outcome(),
        }
    }
}
