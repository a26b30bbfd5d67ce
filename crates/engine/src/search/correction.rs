//! Correction history: where searches keep finding the network too high or too low, positions of
//! the same kind are likely to be misjudged alike, and their evaluations are moved to match.

use ninefold_rules::Mark;

use super::{tuning::Tuning, window::Window};
use crate::{network::Evaluation, node::Node};

const INDEX_BITS: u32 = 13;
/// Corrections are in fixed point, with this as the 1 of an estimate.
const ONE: i32 = 256;
const LIMIT: i32 = 1000 * ONE;
/// A search counts for more the deeper it is, up to here.
const FULL_DEPTH: i32 = 8;
/// The rate at which a correction would move all the way to the error.
const FULL_RATE: i32 = 2048;
/// An error this small counts in full, however sure the network was.
const SMALL_ERROR: i32 = 10;

/// One table for each way of sorting positions into kinds.
pub struct Corrections([[i32; 1 << INDEX_BITS]; 3]);

impl Default for Corrections {
    fn default() -> Self {
        Self([[0; 1 << INDEX_BITS]; 3])
    }
}

impl Corrections {
    /// What to add to a node's evaluation.
    #[inline(always)]
    pub fn of(&self, node: &Node, tuning: &Tuning) -> i32 {
        let [boards, forced, targets] = kinds(node);
        let sum = self.0[0][boards] * tuning.correction_by_boards_percent
            + self.0[1][forced] * tuning.correction_by_forced_percent
            + self.0[2][targets] * tuning.correction_by_targets_percent;

        sum / (100 * ONE)
    }

    /// Learns from a node whose corrected evaluation was `eval`, and whose search gave `value`.
    #[inline(always)]
    pub fn learn(
        &mut self,
        node: &Node,
        eval: Evaluation,
        value: i32,
        depth: i32,
        window: Window,
        tuning: &Tuning,
    ) {
        // A bound says nothing of an evaluation that lies within it.
        let is_within_bound = (window.beta <= value && value <= eval.value)
            || (eval.value <= value && value <= window.alpha);
        if is_within_bound {
            return;
        }

        // A surprise far beyond the doubt is a tactic of this one position.
        let max_error = 2 * eval.doubt + SMALL_ERROR;
        let error = (value - eval.value).clamp(-max_error, max_error) * ONE;
        let rate = depth.min(FULL_DEPTH) * tuning.correction_rate;

        for (table, kind) in self.0.iter_mut().zip(kinds(node)) {
            let fading = table[kind] * tuning.correction_fading_percent / 100;
            table[kind] = (table[kind] + (error - fading) * rate / FULL_RATE).clamp(-LIMIT, LIMIT);
        }
    }
}

/// A node's kind: by the boards that are won or threatened, by the board that must be played in,
/// and by where a move can send the opponent.
#[inline(always)]
fn kinds(node: &Node) -> [usize; 3] {
    let position = &node.position;
    let pair = |high: u64, low: usize| (high << 9) | low as u64;

    let turn = position.turn() as u64;
    let threats = pair(pair(turn, node.threats[0].bits()), node.threats[1].bits());
    let shape = position.forced().map_or(0, |board| node.shapes[board.index()].id);
    let board = position.forced().map_or(0, |board| board.number().into());

    [
        pair(pair(threats, position.won(Mark::X).bits()), position.won(Mark::O).bits()),
        pair(pair(shape.into(), board), turn as usize),
        pair(pair(threats, position.open().bits()), position.playable().bits()),
    ]
    .map(|key| (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize)
}
