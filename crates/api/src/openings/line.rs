//! The moves that a visitor looks up in the book.

use ninefold_coach::Book;
use ninefold_rules::{Mark, Move, Position, Rules};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::read;
use crate::refusal::{Refusal, Result};
use crate::study::MoveSequence;

/// As many as the board has cells.
const MAX_MOVES: usize = 81;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OpeningQuery {
    /// By default `standard`. `classic` has no book.
    rules: Option<Rules>,
    /// Up to 81 moves from the empty board, with commas between them. Either side may have begun.
    moves: Option<String>,
}

impl OpeningQuery {
    pub fn line(&self) -> Result<OpeningLine> {
        let start = Position::new(self.rules.unwrap_or_default(), Mark::X);
        let empty = OpeningLine::new(MoveSequence { start, moves: Vec::new() })?;

        let text = self.moves.as_deref().unwrap_or_default();
        let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        if words.len() > MAX_MOVES {
            return Err(Refusal::TooManyMoves { most: MAX_MOVES });
        }

        let mut position = start;
        let mut moves = Vec::new();
        for (ply, word) in (1..).zip(words) {
            let refusal = |why| Refusal::MoveInLine { ply, word: word.into(), why };
            let mv = read::typed_move(word).map_err(refusal)?;

            position = position.play(mv).map_err(refusal)?;
            moves.push(mv);
        }
        Ok(OpeningLine { moves, ..empty })
    }
}

/// Legal moves from the empty board, under rules that have a book.
pub struct OpeningLine {
    pub(super) book: &'static Book,
    pub(super) start: Position,
    pub(super) moves: Vec<Move>,
}

impl OpeningLine {
    pub fn new(MoveSequence { start, moves }: MoveSequence) -> Result<Self> {
        let book = Book::shipped(start.rules()).ok_or(Refusal::NoBook)?;

        if start != Position::new(start.rules(), start.turn()) {
            return Err(Refusal::BookNeedsEmptyBoard);
        }
        Ok(Self { book, start, moves })
    }

    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn end(&self) -> Position {
        self.start.after(&self.moves)
    }
}
