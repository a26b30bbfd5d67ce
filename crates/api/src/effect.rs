//! What a board needs to be told. The page works out no move's legality or result, so both are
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
    fn between(before: &Position, mv: Move, after: &Position) -> Self {
        let undecided_board = mv.board().filter(|&board| before.owner(board).is_none());

        Self {
            mv,
            decides: undecided_board.and_then(|board| after.owner(board)),
            sends: after.forced().map(Cell::number),
            ends: after.outcome(),
        }
    }
}

/// What each move of a legal line does.
pub fn effects(start: &Position, line: &[Move]) -> Vec<Effect> {
    let mut effects = Vec::with_capacity(line.len());
    let mut before = *start;

    for &mv in line {
        let after = before.play_unchecked(mv);
        effects.push(Effect::between(&before, mv, &after));
        before = after;
    }
    effects
}

/// What each legal move would do.
pub fn options(position: &Position) -> Vec<Effect> {
    let effect = |mv| Effect::between(position, mv, &position.play_unchecked(mv));
    position.legal_moves().map(effect).collect()
}

pub fn owners(position: &Position) -> Vec<Option<Outcome>> {
    Cell::ALL.map(|board| position.owner(board)).into()
}

pub fn winning_line(position: &Position) -> Option<Vec<u8>> {
    position.winning_line().map(numbers)
}

/// Boards or cells as the API names them.
pub fn numbers(places: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    places.into_iter().map(Cell::number).collect()
}
