//! Internal to Ninefold: reviews, hints, lessons and puzzles.
//!
//! It has no clock and opens no file. Thinking is bounded by nodes, and by the caller's `stop`.

mod analysis;
mod evaluation;
mod explain;
mod facts;
mod hint;
mod lesson;
mod puzzle;
mod review;
mod thought;

pub use analysis::{Analysis, Variation, analyse};
pub use evaluation::{Evaluation, Proof};
pub use explain::Explanation;
pub use hint::{Hint, hint};
pub use lesson::{Lesson, Step};
pub use puzzle::{Flaw, Progress, Puzzle, PuzzleRating, Theme, mine};
pub use review::{Judgement, Review, ReviewedMove, Verdict, judge, review};

use ninefold_rules::Mark;

/// A mark as it stands in a sentence.
fn letter(mark: Mark) -> char {
    match mark {
        Mark::X => 'X',
        Mark::O => 'O',
    }
}
