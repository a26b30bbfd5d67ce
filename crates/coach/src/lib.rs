//! Internal to Ninefold: reviews, hints, lessons and puzzles.
//!
//! It gives typed facts and never a sentence. It has no clock and opens no file. A search is
//! bounded by nodes, and by the caller's `stop`.

mod analysis;
mod big_board;
mod evaluation;
mod explain;
mod facts;
mod forced_win;
mod hint;
mod judge;
mod lesson;
mod openings;
mod puzzle;
mod review;
mod searcher;
mod story;
mod variation;

pub use analysis::{Analyser, Analysis};
pub use big_board::Stake;
pub use evaluation::{Evaluation, Proof};
pub use explain::{
    Bind, Explanation, Habit, LitLine, Merit, Picture, Ply, Point, Reason, Sending, mistake,
    praise, remedy,
};
pub use facts::{Gift, Tactic};
pub use hint::hint;
pub use judge::{Judgement, Verdict, judge};
pub use lesson::{Lesson, Step};
pub use openings::{Book, Motif, Reply};
pub use puzzle::{Flaw, Kind as PuzzleKind, Progress, Puzzle, PuzzleRating, Theme, Wanted, mine};
pub use review::{Fault, Review, ReviewedMove, Reviewer, review};
pub use story::{Moment, MomentKind, Story};
pub use variation::Variation;
