//! Grows a tree of legal moves, and decides where each side line branches off.

use std::mem;

use ninefold_rules::{IllegalMove, Move, Position};

use crate::{Fault, token::MoveNumber, tree::Line};

pub struct TreeBuilder {
    current: OpenLine,
    /// The lines around the current one, from the main line inwards.
    parents: Vec<OpenLine>,
}

/// A line that may still get moves.
struct OpenLine {
    line: Line,
    /// The place before each of its moves.
    places: Vec<Place>,
    /// The place after the last one.
    end: Place,
    /// The index in its parent of the move that it replaces.
    replaces: usize,
    /// The last number that the text gave in it.
    stated: Option<MoveNumber>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub position: Position,
    /// Of the next move, counting both sides' from 1.
    pub ply: usize,
    /// Of the next move, as the text counts.
    number: MoveNumber,
}

impl TreeBuilder {
    pub fn new(position: Position) -> Self {
        let start = Place { position, ply: 1, number: MoveNumber::FIRST };
        Self { current: OpenLine::new(start, 0), parents: Vec::new() }
    }

    pub fn place(&self) -> Place {
        self.current.end
    }

    pub fn is_in_a_side_line(&self) -> bool {
        !self.parents.is_empty()
    }

    pub fn last_number(&self) -> Option<u32> {
        self.current.stated.map(|stated| stated.number)
    }

    pub fn number(&mut self, stated: MoveNumber) {
        self.current.stated = Some(stated);

        // Some write `1.` again before the reply.
        let next = &mut self.current.end.number;
        if stated.is_reply || stated.number != next.number {
            *next = stated;
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.current.line.moves.is_empty() {
            self.branch_by_number(mv);
        }
        self.current.play(mv)
    }

    pub fn comment(&mut self, comment: &str) {
        self.current.line.add_comment(comment.into());
    }

    pub fn glyph(&mut self, glyph: &str) {
        if let Some(last) = self.current.line.moves.last_mut() {
            last.glyph = glyph.into();
        }
    }

    /// A side line replaces the move before it, unless its number turns out to name another.
    pub fn open_side_line(&mut self) -> Result<(), Fault> {
        let last = self.current.places.len().checked_sub(1).ok_or(Fault::SideLineWithoutMove)?;
        let side_line = OpenLine::new(self.current.places[last], last);

        self.parents.push(mem::replace(&mut self.current, side_line));
        Ok(())
    }

    pub fn close_side_line(&mut self) {
        let Some(parent) = self.parents.pop() else { return };
        let OpenLine { line, replaces, .. } = mem::replace(&mut self.current, parent);

        let replaced = &mut self.current.line.moves[replaces];
        if line.moves.is_empty() {
            replaced.comments.extend(line.comments);
        } else {
            replaced.side_lines.push(line);
        }
    }

    pub fn into_main_line(self) -> Line {
        self.current.line
    }

    /// Moves a side line to where its number points, before its first move is played.
    fn branch_by_number(&mut self, first: Move) {
        let (Some(parent), Some(stated)) = (self.parents.last(), self.current.stated) else {
            return;
        };
        let side_line = &mut self.current;

        let earlier = parent.places.iter().rposition(|place| place.number == stated);
        let named = match earlier {
            Some(index) => parent.places[index],
            None if parent.end.number == stated => parent.end,
            None => return,
        };

        // People write `2.` for `2...`, so a number yields where only its place makes sense.
        let is_legal = |place: Place| place.position.play(first).is_ok();
        if !is_legal(named) && is_legal(side_line.end) {
            return;
        }

        match earlier {
            Some(index) => side_line.replaces = index,
            // It goes on from the move before it, so it repeats that move.
            None => {
                side_line.places.push(parent.places[side_line.replaces]);
                side_line.line.moves.push(parent.line.moves[side_line.replaces].mv.into());
            }
        }
        side_line.end = named;
    }
}

impl OpenLine {
    fn new(start: Place, replaces: usize) -> Self {
        Self { line: Line::default(), places: Vec::new(), end: start, replaces, stated: None }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let Place { position, ply, number } = self.end;
        let next = Place { position: position.play(mv)?, ply: ply + 1, number: number.next() };

        self.places.push(mem::replace(&mut self.end, next));
        self.line.moves.push(mv.into());
        Ok(())
    }
}
