//! Move ordering. The sooner the best move is tried, the more of the others alpha-beta cuts off.
//!
//! The hash move, which was best in an earlier search of the node, comes first. A move that hands
//! over the game comes last. The history heuristic orders those between.

use ninefold_rules::{Cell, CellSet, Move};

use super::tuning::{HISTORY_BONUS_MAX, HISTORY_BONUS_PER_PLY};
use crate::{
    node::{Node, board_of},
    shape::{GRADES, Shapes, WORTHS, grade},
};

/// No score in the history strays further than this from zero.
const HISTORY_LIMIT: i32 = 8192;
/// Outweighs any difference between two moves' history.
const PRIORITY: i32 = 4 * HISTORY_LIMIT;

/// A place: the mover, whether the move is free, its board and its cell.
const PLACES: usize = 2 * 2 * 9 * 9;
/// A target: how near the opponent is to winning the board that they are sent to, and its stake
/// for them. The last one stands for a closed board, and so a free move.
const TARGETS: usize = GRADES * WORTHS + 1;
/// An effect: the cell's worth to each side, the board's stake for the mover, and the target.
const EFFECTS: usize = WORTHS * WORTHS * WORTHS * TARGETS;

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub mv: Move,
    /// The greatest is tried first.
    pub score: i32,
    /// Where the history has its place and its effect.
    history_indices: [u16; 2],
}

impl ScoredMove {
    pub const BLANK: Self =
        Self { mv: Move::classic(Cell::Centre), score: 0, history_indices: [0; 2] };
}

/// One step of a selection sort: brings the move with the greatest score to the front. Most nodes
/// are cut off after a move or two, so sorting the rest would be wasted.
#[inline(always)]
pub fn pick_best(moves: &mut [ScoredMove]) -> Move {
    // With the index in the low byte of the score, one maximum finds both, and needs no branch.
    let keys = moves.iter().zip(0..).map(|(scored, index)| (scored.score << 8) | index);
    let best_index = keys.max().unwrap_or(0) & 0xff;

    moves.swap(0, best_index as usize);
    moves[0].mv
}

/// The history heuristic: a move that caused cutoffs elsewhere in the tree is likely to do so
/// here. Moves are matched in two ways, by their place and by their effect.
pub struct History([i16; PLACES + EFFECTS]);

impl Default for History {
    fn default() -> Self {
        Self([0; PLACES + EFFECTS])
    }
}

impl History {
    /// Fills `moves` with the legal moves and their scores, and gives their number.
    #[inline(always)]
    pub fn score_moves(
        &self,
        node: &Node,
        hash_move: Option<Move>,
        shapes: &Shapes,
        moves: &mut [ScoredMove],
    ) -> usize {
        let losing_cells = node.losing_cells();
        let mut count = 0;

        for mv in node.position.legal_moves() {
            let priority = if Some(mv) == hash_move {
                PRIORITY
            } else if losing_cells.contains(mv.cell()) {
                -PRIORITY
            } else {
                0
            };

            let (place, effect) = (place_index(node, mv), effect_index(node, mv, shapes));
            let score = priority + i32::from(self.0[place]) + i32::from(self.0[effect]);
            moves[count] = ScoredMove { mv, score, history_indices: [place as u16, effect as u16] };
            count += 1;
        }
        count
    }

    /// Gives a bonus to the last of the tried moves, which caused a cutoff, and a malus to the
    /// others, which did not.
    #[inline(always)]
    pub fn update(&mut self, tried: &[ScoredMove], depth: i32) {
        let Some((cutoff, failures)) = tried.split_last() else { return };
        let bonus = (depth * HISTORY_BONUS_PER_PLY).min(HISTORY_BONUS_MAX);

        self.add(cutoff, bonus);
        for failure in failures.iter().rev() {
            self.add(failure, -bonus);
        }
    }

    /// History gravity: each change also pulls a score towards zero, the harder the larger it is.
    /// So none passes the limit, and old results fade.
    #[inline(always)]
    fn add(&mut self, scored: &ScoredMove, change: i32) {
        for index in scored.history_indices {
            let score = &mut self.0[usize::from(index)];
            let gravity = i32::from(*score) * change.abs() / HISTORY_LIMIT;
            *score += (change - gravity) as i16;
        }
    }
}

#[inline(always)]
fn place_index(node: &Node, mv: Move) -> usize {
    let (mover, board) = (node.position.turn(), board_of(mv));
    let is_free = node.position.playable() != CellSet::from(board);
    ((mover as usize * 2 + usize::from(is_free)) * 9 + board.index()) * 9 + mv.cell().index()
}

#[inline(always)]
fn effect_index(node: &Node, mv: Move, shapes: &Shapes) -> usize {
    let (position, board, cell) = (&node.position, board_of(mv), mv.cell());
    let (mover, opponent) = (position.turn(), !position.turn());

    let (mine, theirs) = (position.marks(mover, board), position.marks(opponent, board));
    let worth = |held, blocked| usize::from(shapes.worths(held, blocked)[cell.index()]);
    let worths = worth(mine, theirs) * WORTHS + worth(theirs, mine);
    let worths = if position.undecided().contains(board) { worths } else { 0 };

    let target = if position.open().contains(cell) {
        grade(node.best_worth(opponent, cell)) * WORTHS + node.stake(opponent, cell)
    } else {
        TARGETS - 1
    };

    PLACES + (worths * WORTHS + node.stake(mover, board)) * TARGETS + target
}
