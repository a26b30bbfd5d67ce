//! Internal to Ninefold: reviews, hints, lessons, puzzles and the reader of every notation.
//!
//! It has no clock and opens no file. Thinking is bounded by nodes, and by the caller's `stop`.

pub mod notation;

use ninefold_rules::Mark;

/// A mark as it stands in a sentence.
fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}
