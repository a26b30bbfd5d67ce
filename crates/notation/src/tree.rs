//! A game with its comments and side lines, and how a record writes them.

use std::fmt;

use ninefold_rules::{Move, Outcome, Position, Record};

use crate::{lines::another_game_opens_a_comment, results::ResultMarker};

/// A [`Record`] whose moves are a tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnotatedGame {
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub main_line: Line,
    pub result: Option<Outcome>,
}

/// Moves that follow one another. A side line has at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// What is said before the first move. No comment is empty or holds a `}`.
    pub comments: Vec<String>,
    pub moves: Vec<AnnotatedMove>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnnotatedMove {
    pub mv: Move,
    /// Such as `!?`, or empty.
    pub glyph: String,
    pub comments: Vec<String>,
    /// What might have been played in place of this move.
    pub side_lines: Vec<Line>,
}

impl AnnotatedGame {
    /// The game without its notes.
    pub fn record(&self) -> Record {
        let moves = self.main_line.moves.iter().map(|annotated| annotated.mv).collect();
        Record { tags: self.tags.clone(), start: self.start, moves, result: self.result }
    }

    pub(crate) fn end(&self) -> Position {
        let moves = self.main_line.moves.iter();
        moves.fold(self.start, |position, annotated| position.play_unchecked(annotated.mv))
    }
}

impl Line {
    /// Adds a comment after all that it holds so far.
    pub(crate) fn add_comment(&mut self, comment: String) {
        match self.moves.last_mut() {
            Some(last) => last.comments.push(comment),
            None => self.comments.push(comment),
        }
    }

    /// Its comments, numbers, moves and side lines. `first_ply` counts from 0.
    fn words(&self, first_ply: usize) -> Vec<String> {
        let mut words: Vec<String> = self.comments.iter().map(|comment| braced(comment)).collect();
        let mut follows_its_move = false;

        for (ply, annotated) in (first_ply..).zip(&self.moves) {
            let AnnotatedMove { mv, glyph, comments, side_lines } = annotated;
            let number = ply / 2 + 1;
            if ply % 2 == 0 {
                words.push(format!("{number}."));
            } else if !follows_its_move {
                words.push(format!("{number}..."));
            }

            words.push(format!("{mv}{glyph}"));
            words.extend(comments.iter().map(|comment| braced(comment)));
            words.extend(side_lines.iter().map(|line| format!("({})", line.words(ply).join(" "))));
            follows_its_move = comments.is_empty() && side_lines.is_empty();
        }
        words
    }
}

impl From<Move> for AnnotatedMove {
    fn from(mv: Move) -> Self {
        Self { mv, glyph: String::new(), comments: Vec::new(), side_lines: Vec::new() }
    }
}

/// As its record is written, with the notes among the moves.
impl fmt::Display for AnnotatedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let record = self.record().to_string();
        for tag in record.lines().take_while(|line| !line.is_empty()) {
            writeln!(f, "{tag}")?;
        }

        let mut words = self.main_line.words(0);
        words.push(ResultMarker(self.result).as_str().into());
        writeln!(f, "\n{}", words.join(" "))
    }
}

/// A comment whose later lines would pass for the next game goes on one line.
fn braced(comment: &str) -> String {
    if another_game_opens_a_comment(comment.lines().skip(1)) {
        format!("{{{}}}", comment.replace('\n', " "))
    } else {
        format!("{{{comment}}}")
    }
}
