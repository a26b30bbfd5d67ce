//! What is searched less deeply, or not at all.

use super::{tuning::Tuning, window::Window};
use crate::{
    network::Evaluation,
    score::{PROVEN, win_at},
};

/// Added to a doubt that divides, so that a tiny one does not make every gap look huge.
const ADDED_DOUBT: i32 = 16;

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

/// History pruning: a late move that has often failed is not even evaluated. The nearer the
/// leaves, the less it takes. `index` is how many other moves come before it.
#[inline(always)]
pub fn history_pruning(index: usize, history: i32, depth: i32, tuning: &Tuning) -> bool {
    index >= 2 && history < -tuning.history_pruning_margin * depth
}

/// Late move reductions: a move that comes after others, or whose evaluation falls short of alpha,
/// is seldom best. It is searched this many plies less deeply until it proves otherwise.
///
/// The evaluation is of the node that the move leads to, and so from the opponent's side.
#[inline(always)]
pub fn late_move_reduction(
    index: usize,
    eval: Evaluation,
    alpha: i32,
    depth: i32,
    tuning: &Tuning,
) -> i32 {
    let for_lateness =
        tuning.lmr_growth * log_percent(depth as usize) * log_percent(index) / 10_000;

    let value_of_move = -eval.value;
    let shortfall = tuning.lmr_shortfall * (alpha - value_of_move) / (eval.doubt + ADDED_DOUBT);
    let for_shortfall =
        shortfall.clamp(-tuning.lmr_shortfall_most_relief, tuning.lmr_shortfall_max);

    (for_lateness + for_shortfall).max(0) / 100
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
        let reduction = |eval| late_move_reduction(0, eval, 0, 10, tuning);

        assert!(reverse_futility_pruning(calm, 4, 0, tuning).is_some());
        assert!(reverse_futility_pruning(sharp, 4, 0, tuning).is_none());
        assert!(reduction(calm) > reduction(sharp));
    }
}
