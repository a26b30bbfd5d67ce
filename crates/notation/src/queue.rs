//! The tokens that wait to be read. Comments and side lines hang on the token before them, so
//! that they have no say in where a game starts or ends.

use std::collections::VecDeque;

use crate::{
    Fault,
    token::{Kind, MoveNumber, Token},
};

const MAX_DEPTH: usize = 100;
/// For one game's comments and side lines together.
pub const MAX_NOTE_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct TokenQueue {
    pub tokens: VecDeque<Token>,
    /// The main line's last move number.
    pub last_number: u32,
    /// Whether a game's moves have begun, and not yet ended.
    pub has_a_move: bool,
    /// How many side lines are open.
    pub depth: usize,
    /// The line in which the outermost of them opened.
    opened_in: usize,
    /// They have broken a limit, so the rest of them is dropped.
    is_over_a_limit: bool,
    /// A result in a side line. It is the game's own unless the side line closes next.
    held_result: Option<Token>,
    note_bytes: usize,
}

impl TokenQueue {
    pub fn push(&mut self, line: usize, kind: Kind) {
        let token = Token { line, kind, notes: Vec::new() };
        if self.shows_a_missing_bracket(&token) {
            self.give_up_side_lines();
        }

        match token.kind {
            Kind::OpenSideLine => self.open_side_line(token),
            Kind::CloseSideLine => self.close_side_line(token),
            Kind::Result(_) if self.depth > 0 => self.held_result = Some(token),
            _ if self.depth > 0 => self.push_note(token),
            Kind::Comment(_) | Kind::Glyph(_) if self.is_in_a_game(line) => self.push_note(token),
            Kind::Glyph(_) => {}
            Kind::Comment(_) => {
                if self.admit(&token) {
                    self.push_main(token);
                }
            }
            _ => self.push_main(token),
        }
    }

    /// Whether more notes may come for the last token.
    pub fn awaits_notes(&self) -> bool {
        self.depth > 0 && !self.is_over_a_limit
    }

    pub fn start_game(&mut self) {
        self.note_bytes = 0;
    }

    /// Makes a fault of the side lines that are open, if any are.
    pub fn give_up_side_lines(&mut self) {
        if self.awaits_notes() {
            self.spoil_game(self.opened_in, Fault::UnclosedSideLine);
        }
        self.depth = 0;
        self.is_over_a_limit = false;

        if let Some(result) = self.held_result.take() {
            self.push_main(result);
        }
    }

    /// Whether a token cannot stand in the side line that is open, if one is.
    fn shows_a_missing_bracket(&self, token: &Token) -> bool {
        let last_note = self.tokens.back().and_then(|last| last.notes.last());
        let follows_a_line_of_words = last_note.is_some_and(|note| {
            note.line < token.line && matches!(note.kind, Kind::Word(_) | Kind::Title(_))
        });

        match token.kind {
            Kind::CloseSideLine | Kind::Comment(_) | Kind::Glyph(_) => false,
            _ if self.held_result.is_some() => true,
            Kind::Number(MoveNumber::FIRST) => follows_a_line_of_words,
            _ => token.kind.is_of_a_header(),
        }
    }

    /// A comment after the result belongs to that game only in the same line.
    fn is_in_a_game(&self, line: usize) -> bool {
        self.tokens.back().is_some_and(|last| match last.kind {
            Kind::Number(_) | Kind::Mark(_) | Kind::Word(_) => true,
            Kind::Result(_) => last.line == line,
            _ => false,
        })
    }

    fn open_side_line(&mut self, bracket: Token) {
        if self.depth == 0 {
            self.opened_in = bracket.line;
        }
        if self.depth == 0 && !self.has_a_move {
            return self.push(bracket.line, Fault::SideLineWithoutMove.into());
        }

        self.depth += 1;
        self.push_note(bracket);
    }

    /// A bracket that closes nothing is mere punctuation.
    fn close_side_line(&mut self, bracket: Token) {
        if self.depth == 0 {
            return;
        }

        self.held_result = None;
        self.push_note(bracket);
        self.depth -= 1;
        if self.depth == 0 {
            self.is_over_a_limit = false;
        }
    }

    fn push_note(&mut self, note: Token) {
        if self.admit(&note)
            && let Some(last) = self.tokens.back_mut()
        {
            last.notes.push(note);
        }
    }

    /// Counts a note against the limits, and says whether it fits. If not, it spoils the game.
    fn admit(&mut self, note: &Token) -> bool {
        if self.is_over_a_limit {
            return false;
        }

        self.note_bytes += match &note.kind {
            Kind::Comment(text) | Kind::Glyph(text) | Kind::Title(text) | Kind::Word(text) => {
                text.len()
            }
            _ => 1,
        };
        let fault = if self.depth > MAX_DEPTH {
            Fault::SideLinesTooDeep { max: MAX_DEPTH }
        } else if self.note_bytes > MAX_NOTE_BYTES {
            Fault::NotesTooLong { max_bytes: MAX_NOTE_BYTES }
        } else {
            return true;
        };

        self.spoil_game(note.line, fault);
        self.is_over_a_limit = self.depth > 0;
        self.note_bytes = 0;
        false
    }

    /// The notes so far are dropped, or the parser would name what the fault leads to in them.
    fn spoil_game(&mut self, line: usize, fault: Fault) {
        let notes = self.tokens.back_mut().map(|last| std::mem::take(&mut last.notes));
        let earlier_fault =
            notes.into_iter().flatten().find(|note| matches!(note.kind, Kind::Fault(_)));

        let token = Token { line, kind: fault.into(), notes: Vec::new() };
        self.tokens.push_back(earlier_fault.unwrap_or(token));
    }

    fn push_main(&mut self, token: Token) {
        match token.kind {
            Kind::Number(MoveNumber { number, .. }) => self.last_number = number,
            Kind::Word(_) => self.has_a_move = true,
            Kind::Mark(_) | Kind::Comment(_) | Kind::Fault(_) => {}
            Kind::Title(_) => self.has_a_move = false,
            _ => {
                self.has_a_move = false;
                self.note_bytes = 0;
            }
        }
        self.tokens.push_back(token);
    }
}
