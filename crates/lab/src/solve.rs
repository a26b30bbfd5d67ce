//! The solver with a clock and a progress line.

use std::time::{Duration, Instant};

use ninefold_engine::{Solution, Solver};
use ninefold_rules::{Move, Position};

use crate::{
    memory::{self, NoMemory},
    progress,
};

pub struct TimedSolver {
    solver: Solver,
    start: Instant,
    /// For all of its work together.
    limit: Duration,
}

impl TimedSolver {
    pub fn new(hash_megabytes: usize, threads: usize, limit: Duration) -> Result<Self, NoMemory> {
        memory::check(hash_megabytes)?;
        Ok(Self { solver: Solver::new(hash_megabytes, threads), start: Instant::now(), limit })
    }

    /// None if the time ran out first.
    pub fn solve(&self, position: &Position) -> Option<Solution> {
        let counter = progress::counter("solving");
        self.solver.solve(position, &|| self.is_late(), &mut |nodes| counter.set_position(nodes))
    }

    /// Best play to the end of the game, or as far as the time allows.
    pub fn line(&self, position: &Position, solution: Solution) -> Vec<Move> {
        self.solver.line(position, solution, &|| self.is_late())
    }

    fn is_late(&self) -> bool {
        self.start.elapsed() >= self.limit
    }
}
