//! The costs of a node that has not been searched. They decide how much work a proof takes, and
//! never what is proven.

use ninefold_rules::Mark;

use super::costs::Costs;
use crate::{Score, network::Evaluation, node::Node};

/// The attacker's value at which a win is as likely as not. A draw lies at zero.
const WINNING_VALUE: f32 = 0.9 * Score::SCALE;
/// Added to the network's doubt, which is never quite to be trusted.
const ADDED_DOUBT: f32 = 0.5 * Score::SCALE;
/// A lead of more doubts than this is no surer.
const MAX_CONFIDENCE: f32 = 2.0;

// What each of these adds to the logarithm of a cost.
const PER_CONFIDENCE: f32 = 1.05;
const PER_VALUE: f32 = 0.135 / Score::SCALE;
/// A win ends the game early, but a draw must be played out.
const WIN_PER_CELL: f32 = 0.05;
const DEFENCE_PER_CELL: f32 = 0.125;
const WIN_WHEN_TO_MOVE: f32 = 1.0;

#[inline(always)]
pub(super) fn estimate(node: &Node, attacker: Mark, evaluation: Evaluation) -> Costs {
    let attacks = node.position.turn() == attacker;
    let value = if attacks { evaluation.value } else { -evaluation.value } as f32;

    let confidence = (value - WINNING_VALUE) / (evaluation.doubt as f32 + ADDED_DOUBT);
    let confidence = confidence.clamp(-MAX_CONFIDENCE, MAX_CONFIDENCE);
    let lead = PER_CONFIDENCE * confidence + PER_VALUE * value;

    // `f32::exp` rounds differently from system to system.
    let cells = node.position.open_cells() as f32;
    let turn = if attacks { WIN_WHEN_TO_MOVE } else { 0.0 };
    let win = libm::expf(WIN_PER_CELL * cells + turn - lead);
    let defence = libm::expf(DEFENCE_PER_CELL * cells + lead);

    // The side that waits must answer every move.
    let moves = node.position.legal_moves().len() as f32;
    if attacks {
        Costs::new(attacker, win, defence * moves)
    } else {
        Costs::new(attacker, win * moves, defence)
    }
}
