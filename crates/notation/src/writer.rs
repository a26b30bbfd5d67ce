//! Games to text.

use ninefold_rules::{Mark, Position, Record, Rules};

use crate::{NoSpelling, Spelling, positions, results::ResultMarker};

/// Writes games one after another, so that they read back as they were.
///
/// Only a record keeps names and dates. The other spellings get just the tags that the moves need.
pub struct Writer {
    spelling: Spelling,
    /// What must come between the last game and another one; none before the first.
    separator: Option<String>,
}

impl Writer {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, separator: None }
    }

    pub fn write(&mut self, record: &Record) -> Result<String, NoSpelling> {
        if self.spelling == Spelling::Record {
            return Ok(format!("{}{record}", self.take_separator()));
        }

        let mut position = record.start;
        let mut words = Vec::new();
        for &mv in &record.moves {
            words.push(self.spelling.write(mv, position.turn()).ok_or(NoSpelling(self.spelling))?);
            position.advance(mv);
        }

        let is_first = self.separator.is_none();
        let separator = self.take_separator();

        // A game alone needs no result that the board shows, so that waits until another follows.
        let result = ResultMarker(record.result).as_str();
        if is_first && record.result == position.outcome() {
            self.separator = Some(format!("{result}\n\n"));
        } else {
            words.push(result.into());
        }

        let mut lines = self.header_lines(record);
        if self.spelling == Spelling::Codingame {
            lines.extend(words);
        } else if !words.is_empty() {
            lines.push(words.join(" "));
        }
        Ok(format!("{separator}{}\n", lines.join("\n")))
    }

    fn take_separator(&mut self) -> String {
        self.separator.replace("\n".into()).unwrap_or_default()
    }

    /// What a reader must be told before the moves.
    fn header_lines(&self, record: &Record) -> Vec<String> {
        let start = record.start;
        let mut lines = Vec::new();

        if start.rules() != Rules::default() {
            lines.push(format!("[Rules \"{}\"]", start.rules()));
        }

        let starts_empty = start == Position::new(start.rules(), start.turn());
        let moves_name_their_mover = self.spelling == Spelling::Index;
        if !starts_empty || record.moves.is_empty() {
            lines
                .push(positions::write(&start, self.spelling).unwrap_or_else(|| start.to_string()));
        } else if start.turn() == Mark::O && !moves_name_their_mover {
            lines.push("[First \"o\"]".into());
        }
        lines
    }
}
