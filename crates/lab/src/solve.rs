//! The solver with a clock and a progress line.

use std::time::{Duration, Instant};

use ninefold_engine::{Engine, Solution};
use ninefold_rules::Position;

use crate::progress;

/// The solution, or none if the time ran out first.
pub fn solve(position: &Position, hash_megabytes: usize, limit: Duration) -> Option<Solution> {
    let (start, counter) = (Instant::now(), progress::counter("solving"));
    let stop = || start.elapsed() >= limit;
    Engine::new(hash_megabytes).solve(position, &stop, |nodes| counter.set_position(nodes))
}
