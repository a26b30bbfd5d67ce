//! Games to text.

use std::fmt::Write;

use ninefold_rules::{Mark, Position, Record, Rules};

use crate::{Spelling, positions, words::RESULTS};

#[derive(Debug, thiserror::Error)]
#[error("Classic games have no {0} spelling: write them as a record.")]
pub struct NoSpelling(Spelling);

/// Writes games one after another, so that they read back as they were.
///
/// Only a record keeps names and dates. The other spellings get just the tags that the moves need.
pub struct Writer {
    spelling: Spelling,
    /// What must come between the last game and another one.
    separator: String,
}

impl Writer {
    pub fn new(spelling: Spelling) -> Self {
        Self { spelling, separator: String::new() }
    }

    pub fn write(&mut self, record: &Record) -> Result<String, NoSpelling> {
        let mut text = std::mem::replace(&mut self.separator, "\n".into());
        let is_first = text.is_empty();
        let (spelling, start) = (self.spelling, record.start);
        if spelling == Spelling::Record {
            return Ok(text + &record.to_string());
        }
        let (mut position, mut words) = (start, Vec::new());
        for &play in &record.moves {
            words.push(spelling.write(play, position.turn()).ok_or(NoSpelling(spelling))?);
            position.advance(play);
        }
        if start.rules() != Rules::default() {
            _ = writeln!(text, "[Rules \"{}\"]", start.rules());
        }
        if words.is_empty() || start != Position::new(start.rules(), start.turn()) {
            _ = writeln!(
                text,
                "{}",
                positions::write(&start, spelling).unwrap_or(start.to_string())
            );
        } else if start.turn() == Mark::O && spelling != Spelling::Index {
            text += "[First \"o\"]\n";
        }
        let result = RESULTS
            .iter()
            .find(|(_, result)| *result == record.result)
            .map_or("*", |(text, _)| text);
        // A game alone needs no result that the board shows. Among others, the result ends it.
        if is_first && record.result == position.outcome() {
            self.separator = format!("{result}\n\n");
        } else {
            words.push(result.into());
        }
        if !words.is_empty() {
            _ = writeln!(
                text,
                "{}",
                words.join(if spelling == Spelling::Codingame { "\n" } else { " " })
            );
        }
        Ok(text)
    }
}
