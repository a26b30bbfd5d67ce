//! Move ordering. The sooner the best move is tried, the more of the others alpha-beta cuts off.
//!
//! The hash move, which was best in an earlier search of the node, comes first. A move that hands
//! over the game comes last. The history heuristic orders those between.

use ninefold_rules::{Cell, CellSet, Move};

use super::tuning::Tuning;
use crate::{
    network::Evaluation,
    node::{Node, board_of},
    shape::{GRADES, Shapes, WORTHS, grade},
};

/// No score in the history strays further than this from zero.
pub const HISTORY_LIMIT: i32 = 8192;
/// Outweighs any difference between two moves' history.
const PRIORITY: i32 = 16 * HISTORY_LIMIT;
/// Added to a doubt that divides, so that a tiny one does not make every surprise look huge.
const ADDED_DOUBT: i32 = 10;

/// A place: the mover, whether the move is free, its board and its cell.
const PLACES: usize = 2 * 2 * 9 * 9;
/// A target: how near the opponent is to winning the board that they are sent to, and its stake
/// for them. The last one stands for a closed board, and so a free move.
const TARGETS: usize = GRADES * WORTHS + 1;
/// An effect: the cell's worth to each side, the board's stake for the mover, and the target.
const EFFECTS: usize = WORTHS * WORTHS * WORTHS * TARGETS;
/// A counter: the mover, the last move, and this one.
const COUNTERS: usize = 2 * 81 * 81;

#[derive(Clone, Copy)]
pub struct ScoredMove {
    pub mv: Move,
    /// The greatest is tried first.
    score: i32,
    /// Where the history has its place, its effect and its counter.
    history_indices: [u16; 3],
}

impl ScoredMove {
    pub const BLANK: Self =
        Self { mv: Move::classic(Cell::Centre), score: 0, history_indices: [0; 3] };
}

/// One step of a selection sort: brings the move with the greatest score to the front. Most nodes
/// are cut off after a move or two, so sorting the rest would be wasted.
#[inline(always)]
pub fn pick_best(moves: &mut [ScoredMove]) -> ScoredMove {
    // With the index in the low byte of the score, one maximum finds both, and needs no branch.
    let keys = moves.iter().zip(0..).map(|(scored, index)| (scored.score << 8) | index);
    let best_index = keys.max().unwrap_or(0) & 0xff;

    moves.swap(0, best_index as usize);
    moves[0]
}

/// The history heuristic: a move that caused cutoffs elsewhere in the tree is likely to do so
/// here. Moves are matched in three ways: by their place, by their effect, and as a counter to the
/// last move.
pub struct History([i16; PLACES + EFFECTS + COUNTERS]);

impl Default for History {
    fn default() -> Self {
        Self([0; PLACES + EFFECTS + COUNTERS])
    }
}

impl History {
    /// Fills `moves` with the legal moves and their scores, and gives their number.
    #[inline(always)]
    pub fn score_moves(
        &self,
        node: &Node,
        hash_move: Option<Move>,
        last_move: Move,
        shapes: &Shapes,
        tuning: &Tuning,
        moves: &mut [ScoredMove],
    ) -> usize {
        let losing_cells = node.losing_cells();
        let counters =
            PLACES + EFFECTS + (node.position.turn() as usize * 81 + number(last_move)) * 81;
        let mut count = 0;

        for mv in node.position.legal_moves() {
            let priority = if Some(mv) == hash_move {
                PRIORITY
            } else if losing_cells.contains(mv.cell()) {
                -PRIORITY
            } else {
                0
            };

            let indices =
                [place_index(node, mv), effect_index(node, mv, shapes), counters + number(mv)];
            let [place, effect, counter] = indices.map(|index| i32::from(self.0[index]));
            let score = priority + place + effect + counter * tuning.counter_history_percent / 100;

            moves[count] =
                ScoredMove { mv, score, history_indices: indices.map(|index| index as u16) };
            count += 1;
        }
        count
    }

    /// How a move has done by its place and its effect, up to now.
    #[inline(always)]
    pub fn of(&self, scored: &ScoredMove) -> i32 {
        let [place, effect, _] = scored.history_indices;
        i32::from(self.0[usize::from(place)]) + i32::from(self.0[usize::from(effect)])
    }

    /// Evaluations are far more common than cutoffs, and teach the order too: a move gains history
    /// unless it falls more than a doubt short of its node.
    #[inline(always)]
    pub fn note_evaluation(
        &mut self,
        scored: &ScoredMove,
        node_eval: Evaluation,
        value: i32,
        tuning: &Tuning,
    ) {
        let bonus = tuning.history_bonus_for_evaluation;
        let change = bonus + bonus * (value - node_eval.value) / (node_eval.doubt + ADDED_DOUBT);
        self.add(scored, change.max(-3 * bonus).min(3 * bonus));
    }

    /// Gives a bonus to the last of the tried moves, which caused a cutoff, and a malus to the
    /// others, which did not.
    #[inline(always)]
    pub fn update(&mut self, tried: &[ScoredMove], depth: i32, tuning: &Tuning) {
        let Some((cutoff, failures)) = tried.split_last() else { return };
        let bonus = (depth * tuning.history_bonus_per_ply).min(tuning.history_bonus_max);
        let malus = bonus * tuning.history_malus_percent / 100;

        self.add(cutoff, bonus);
        for failure in failures.iter().rev() {
            self.add(failure, -malus);
        }
    }

    /// History gravity: each change also pulls a score towards zero, the harder the larger it is.
    /// So none passes the limit, and old results fade.
    #[inline(always)]
    fn add(&mut self, scored: &ScoredMove, change: i32) {
        let change = change.clamp(-HISTORY_LIMIT, HISTORY_LIMIT);
        for index in scored.history_indices {
            let score = &mut self.0[usize::from(index)];
            let gravity = i32::from(*score) * change.abs() / HISTORY_LIMIT;
            *score += (change - gravity) as i16;
        }
    }
}

/// From 0 to 80.
#[inline(always)]
fn number(mv: Move) -> usize {
    board_of(mv).index() * 9 + mv.cell().index()
}

#[inline(always)]
fn place_index(node: &Node, mv: Move) -> usize {
    let (mover, board) = (node.position.turn(), board_of(mv));
    let is_free = node.position.playable() != CellSet::from(board);
    (mover as usize * 2 + usize::from(is_free)) * 81 + number(mv)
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
