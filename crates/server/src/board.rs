//! What a board needs to be told. The page holds no rules, so all that follows from them is
//! spelled out.

use ninefold_rules::{Cell, Move, Outcome, Position};
use serde::Serialize;
use utoipa::ToSchema;

/// What a move does.
#[derive(Serialize, ToSchema)]
pub struct Effect {
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    mv: Move,
    /// How it decides its small board.
    #[schema(required)]
    decides: Option<Outcome>,
    /// The board where the opponent must play. Null for a free move, in classic, and at the end.
    #[schema(required)]
    sends: Option<u8>,
    /// How it ends the game.
    #[schema(required)]
    ends: Option<Outcome>,
}

impl Effect {
    /// The effect of a legal move.
    pub fn of(before: &Position, mv: Move) -> Self {
        let after = before.play_unchecked(mv);
        let decides = mv
            .board()
            .filter(|&board| before.owner(board).is_none())
            .and_then(|board| after.owner(board));
        Self { mv, decides, sends: after.forced().map(Cell::number), ends: after.outcome() }
    }
}

/// What each move of a legal line does.
pub fn effects(start: &Position, line: &[Move]) -> Vec<Effect> {
    let mut at = *start;
    let play = |&mv: &Move| {
        let effect = Effect::of(&at, mv);
        at.advance(mv);
        effect
    };
    line.iter().map(play).collect()
}

pub fn owners(at: &Position) -> Vec<Option<Outcome>> {
    Cell::ALL.map(|board| at.owner(board)).into()
}

pub fn winning_line(at: &Position) -> Option<Vec<u8>> {
    at.winning_line().map(|line| line.map(Cell::number).into())
}
