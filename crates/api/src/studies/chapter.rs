//! A chapter, and what makes one valid.

use ninefold_rules::{Move, Position, Rules};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::check_name;
use crate::refusal::{Refusal, Result};
use crate::study;

const MAX_COMMENT: usize = 5_000;
const MAX_ARROWS: usize = 32;
pub(super) const MAX_GLYPH: usize = 2;

/// A start, and a tree of moves from it.
#[derive(Deserialize, Serialize, ToSchema)]
pub struct Chapter {
    /// One line, which may be empty.
    #[schema(max_length = 80)]
    pub(super) name: String,
    /// By default `standard`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(super) rules: Option<Rules>,
    /// The start. By default the empty board, with X to move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(super) position: Option<String>,
    /// On the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub(super) notes: Option<Notes>,
    /// The tree, depth first. Of the moves that follow one position, the first is the main one.
    pub(super) moves: Vec<ChapterMove>,
}

#[derive(Deserialize, Serialize, ToSchema)]
pub(super) struct ChapterMove {
    /// From 1. The move follows the nearest one before it whose `ply` is one less.
    #[schema(minimum = 1, maximum = 81)]
    pub ply: usize,
    #[serde(rename = "move")]
    #[schema(value_type = String)]
    pub mv: Move,
    /// Such as `!` or `?!`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub glyph: String,
    /// On the position after the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub notes: Option<Notes>,
}

#[derive(Default, Deserialize, Serialize, ToSchema)]
pub(super) struct Notes {
    /// Plain text, with no control character but line breaks and tabs.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schema(max_length = 5000)]
    pub comment: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schema(max_items = 32)]
    pub arrows: Vec<CellArrow>,
}

/// From one cell to another. To the same cell, it is a ring.
#[derive(Deserialize, Serialize, ToSchema)]
pub(super) struct CellArrow {
    #[schema(value_type = String)]
    pub from: Move,
    #[schema(value_type = String)]
    pub to: Move,
}

/// A position on the way to a move, with the moves that have been seen in it.
struct Fork {
    position: Position,
    tried: Vec<Move>,
}

impl Chapter {
    pub(super) fn start(&self) -> Result<Position> {
        study::start(self.rules, None, self.position.as_deref())
    }

    pub(super) fn check(&self) -> Result<()> {
        let start = self.start()?;
        check_name(&self.name)?;

        let notes_of_moves = self.moves.iter().flat_map(|entry| &entry.notes);
        for notes in self.notes.iter().chain(notes_of_moves) {
            notes.check(start.rules())?;
        }

        let mut way = vec![Fork { position: start, tried: Vec::new() }];
        for entry in &self.moves {
            let position = entry.play(&mut way).map_err(|cause| Refusal::BadChapterMove {
                ply: entry.ply,
                mv: entry.mv,
                cause: cause.into(),
            })?;
            way.push(Fork { position, tried: Vec::new() });
        }
        Ok(())
    }
}

impl ChapterMove {
    /// Goes back along the way to where this move is played, and gives the position after it.
    fn play(&self, way: &mut Vec<Fork>) -> Result<Position> {
        if self.glyph.len() > MAX_GLYPH || self.glyph.contains(|sign| !"!?".contains(sign)) {
            return Err(Refusal::BadGlyph);
        }
        if !(1..=way.len()).contains(&self.ply) {
            return Err(Refusal::MoveFollowsNone);
        }

        way.truncate(self.ply);
        let fork = &mut way[self.ply - 1];
        if fork.tried.contains(&self.mv) {
            return Err(Refusal::MoveIsRepeated);
        }

        fork.tried.push(self.mv);
        Ok(fork.position.play(self.mv)?)
    }
}

impl Notes {
    fn check(&self, rules: Rules) -> Result<()> {
        let is_a_command = |symbol: char| symbol.is_control() && !"\n\t".contains(symbol);
        if self.comment.chars().count() > MAX_COMMENT || self.comment.contains(is_a_command) {
            return Err(Refusal::BadComment { most: MAX_COMMENT });
        }

        let is_a_cell = |cell: Move| cell.board().is_some() == rules.is_ultimate();
        let is_on_the_board = |arrow: &CellArrow| is_a_cell(arrow.from) && is_a_cell(arrow.to);
        if self.arrows.len() > MAX_ARROWS || !self.arrows.iter().all(is_on_the_board) {
            return Err(Refusal::BadArrows { most: MAX_ARROWS });
        }
        Ok(())
    }
}
