//! Games and positions in every spelling, as people save and type them.
//!
//! Bytes become `lines`, and lines become `tokens`. The `reader` gathers one game's tokens, and
//! keeps the `reading` of them that is legal.

mod lines;
mod positions;
mod reader;
mod reading;
mod spelling;
mod tags;
mod tokens;
mod words;
mod writer;

pub use positions::sentence;
pub use reader::{Assume, Reader};
pub use spelling::Spelling;
pub use writer::{NoSpelling, Writer};

/// Why a text was refused, in a sentence fit for whoever wrote it.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("Line {line}: {why}")]
    Unreadable { line: usize, why: String },
    #[error("Line {line} can be read in two ways: as {one}, or as {other}. Choose a spelling.")]
    Ambiguous { line: usize, one: String, other: String },
    #[error("The text holds no game or position.")]
    Empty,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

fn unreadable(line: usize, why: impl ToString) -> Refusal {
    Refusal::Unreadable { line, why: why.to_string() }
}

/// The start of a user's text, short and safe enough to show in a message.
fn quoted(text: &str) -> String {
    let cut = text.char_indices().nth(40).map(|(end, _)| format!("{}…", &text[..end]));
    format!("{:?}", cut.as_deref().unwrap_or(text))
}

/// A mark as it stands in a text.
fn letter(mark: ninefold_rules::Mark) -> char {
    match mark {
        ninefold_rules::Mark::X => 'X',
        ninefold_rules::Mark::O => 'O',
    }
}
