//! A line of play, with its value to the side that makes its first move.

use ninefold_rules::{Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Evaluation;

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Variation {
    pub value: Evaluation,
    /// A move, and the play that is expected after it.
    #[schema(value_type = Vec<String>)]
    pub moves: Vec<Move>,
}

impl Variation {
    /// The same variation, begun one move earlier, and so valued for the other side.
    pub(crate) fn preceded_by(&self, mv: Move) -> Self {
        Self { value: !self.value, moves: [&[mv], self.moves.as_slice()].concat() }
    }
}

/// Each move of a legal line, with the position that it is played in.
pub(crate) fn replay(start: &Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    let mut position = *start;
    line.iter().map(move |&mv| {
        let before = position;
        position.advance(mv);
        (before, mv)
    })
}
