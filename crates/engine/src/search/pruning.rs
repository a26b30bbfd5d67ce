//! What is searched less deeply, or not at all.

use super::{ordering::HISTORY_LIMIT, tuning::Tuning, window::Window};
use crate::{
    network::Evaluation,
    score::{PROVEN, win_at},
};

/// Added to a doubt that divides, so that a tiny one does not make every gap look huge.
const ADDED_DOUBT: i32 = 16;
const USUAL_DOUBT: i32 = 60;
const MAX_DOUBT: i32 = 200;

/// Mate distance pruning: the game cannot end before the next ply. If either side has a win that
/// quick elsewhere, nothing here can improve on it.
#[inline(always)]
pub fn mate_distance_pruning(ply: usize, window: Window) -> Option<i32> {
    let quickest_win = win_at(ply + 1);
    if window.alpha >= quickest_win {
        Some(quickest_win)
    } else if window.beta <= -quickest_win {
        Some(-quickest_win)
    } else {
        None
    }
}

/// Reverse futility pruning: if the evaluation beats beta by more than a search of this depth is
/// likely to change it, the opponent will avoid this node, and none of its moves is tried.
#[inline(always)]
pub fn reverse_futility_pruning(
    eval: Evaluation,
    depth: i32,
    beta: i32,
    tuning: &Tuning,
) -> Option<i32> {
    let percent_of_doubt = tuning.rfp_doubt_percent + tuning.rfp_doubt_percent_per_ply * depth;
    let margin = eval.doubt * percent_of_doubt / 100;

    // Any estimate beats a proven loss, but that does not show that the loss can be avoided.
    let is_futile = eval.value - beta >= margin && beta > -PROVEN;

    // No search backs the lead, so only half of it is claimed.
    is_futile.then_some(eval.value.midpoint(beta))
}

/// History pruning: near the leaves, a late move that has often failed is not even evaluated.
#[inline(always)]
pub fn history_pruning(mv: LateMove, depth: i32, tuning: &Tuning) -> bool {
    mv.index >= 2 && mv.history < -tuning.history_pruning_margin * depth
}

/// What is known of a move before it is played.
#[derive(Clone, Copy)]
pub struct LateMove {
    /// How many others come before it.
    pub index: usize,
    pub history: i32,
}

/// What all the moves of a node are reduced less by: they matter more on the principal variation,
/// and where the network is in doubt.
#[inline(always)]
pub fn relief(eval: Evaluation, is_pv: bool, tuning: &Tuning) -> i32 {
    let for_doubt = tuning.lmr_doubt_relief * (eval.doubt.min(MAX_DOUBT) - USUAL_DOUBT) / 100;
    for_doubt + if is_pv { tuning.lmr_pv_relief } else { 0 }
}

/// Late move reductions: a move that comes after others, or whose evaluation falls short of alpha,
/// is seldom best. It is searched this many plies less deeply until it proves otherwise.
///
/// The evaluation is of the node that the move leads to, and so from the opponent's side.
#[inline(always)]
pub fn late_move_reduction(
    mv: LateMove,
    eval: Evaluation,
    alpha: i32,
    depth: i32,
    relief: i32,
    tuning: &Tuning,
) -> i32 {
    let growth = tuning.lmr_growth * log_percent(depth as usize) * log_percent(mv.index) / 10_000;
    let for_lateness = if mv.index == 0 { 0 } else { tuning.lmr_base + growth };

    let value_of_move = -eval.value;
    let shortfall = tuning.lmr_shortfall * (alpha - value_of_move) / (eval.doubt + ADDED_DOUBT);
    let for_shortfall =
        shortfall.clamp(-tuning.lmr_shortfall_most_relief, tuning.lmr_shortfall_max);

    let for_history = tuning.lmr_history_relief * mv.history / HISTORY_LIMIT;
    (for_lateness + for_shortfall - for_history - relief).max(0) / 100
}

/// A hundred times the natural logarithm. It stops growing at 15.
#[inline(always)]
fn log_percent(number: usize) -> i32 {
    const LOGS: [i32; 16] =
        [0, 0, 69, 110, 139, 161, 179, 195, 208, 220, 230, 240, 248, 256, 264, 271];
    LOGS[number.min(15)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_counts_for_less_the_more_it_is_doubted() {
        let [calm, sharp] = [10, 200].map(|doubt| Evaluation { value: 100, doubt });
        let tuning = &Tuning::default();
        let first = LateMove { index: 0, history: 0 };
        let reduction = |eval| late_move_reduction(first, eval, 0, 10, 0, tuning);

        assert!(reverse_futility_pruning(calm, 4, 0, tuning).is_some());
        assert!(reverse_futility_pruning(sharp, 4, 0, tuning).is_none());
        assert!(reduction(calm) > reduction(sharp));
    }
}
