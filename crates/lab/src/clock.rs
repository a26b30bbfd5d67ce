//! Time management: how long to think.

use std::time::Duration;

use ninefold_rules::Position;

/// Kept back from each move for the answer to reach whoever holds the clock.
const OVERHEAD: Duration = Duration::from_millis(4);

/// How much of the time for one move can go to the search.
pub fn thinking_time(allowed: Duration) -> Duration {
    allowed - OVERHEAD.min(allowed / 5)
}

/// One move's share of a clock. The search sees the end from about 30 open cells, so most of the
/// clock is spent before then.
pub fn share(
    position: &Position,
    clock: Duration,
    increment: Duration,
    moves_to_go: u32,
) -> Duration {
    let expected_moves = position.open_cells().saturating_sub(30) as u32 / 3 + 5;

    let share = clock / expected_moves.min(moves_to_go) + increment * 3 / 4;
    share.min(clock / 2)
}
