use ninefold_rules::Move;

use crate::Score;

/// How far a search may go. The default is one line, on one thread, until stopped.
///
/// ```
/// # use ninefold_engine::Limits;
/// let three_best = Limits { nodes: 100_000, lines: 3, ..Limits::default() };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The deepest iteration, in plies.
    pub depth: u8,
    /// The positions to look at. The first two plies are always searched in full.
    pub nodes: u64,
    /// How many of the best moves get a line and a score of their own.
    pub lines: usize,
    /// The threads to search on. With one, a search is repeatable.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { depth: u8::MAX, nodes: u64::MAX, lines: 1, threads: 1 }
    }
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The last iteration that was finished, in plies.
    pub depth: u8,
    /// The positions looked at.
    pub nodes: u64,
    /// The best line first; none if the game is over.
    pub lines: Vec<Line>,
}

impl Report {
    /// The move to play; none if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }
}

/// A move, and the play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it is worth to the side that makes the first move.
    pub score: Score,
    /// At least one move.
    pub moves: Vec<Move>,
}
