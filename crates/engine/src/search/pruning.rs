//! What is searched less deeply, or not at all, on the network's word.

use super::tuning::*;
use crate::network::Guess;

/// Whether the side to move is so far above beta that a search of this depth would agree.
#[inline(always)]
pub fn is_far_ahead(guess: Guess, beta: i32, depth: i32) -> bool {
    let doubt = guess.doubt * (CUT_DOUBT + CUT_DOUBT_PER_PLY * depth) / 100;
    guess.value - beta >= CUT_PER_PLY * depth + doubt
}

/// The plies to take from the search of a move that comes after `tried` others. The guess is
/// about where it leads.
#[inline(always)]
pub fn reduction(guess: Guess, alpha: i32, depth: i32, tried: usize) -> i32 {
    /// A hundred times the natural logarithm.
    const LOG: [i32; 16] =
        [0, 0, 69, 110, 139, 161, 179, 195, 208, 220, 230, 240, 248, 256, 264, 271];
    let growth = REDUCTION_GROWTH * LOG[(depth as usize).min(15)] * LOG[tried.min(15)] / 10_000;
    let late = if tried == 0 { 0 } else { REDUCTION + growth };
    let short = PER_DOUBT_SHORT * (alpha + guess.value) / (guess.doubt + LEAST_DOUBT);
    (late + short.clamp(-MOST_BACK, MOST_SHORT + MOST_SHORT_PER_PLY * depth)).max(0) / 100
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_counts_for_less_the_more_it_is_doubted() {
        let [calm, sharp] = [10, 200].map(|doubt| Guess { value: 100, doubt });
        assert!(is_far_ahead(calm, 0, 4) && !is_far_ahead(sharp, 0, 4));
        assert!(reduction(calm, 0, 10, 0) > reduction(sharp, 0, 10, 0));
    }
}
