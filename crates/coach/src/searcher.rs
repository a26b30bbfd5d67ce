//! The engine's search and solver, held to a budget of nodes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_engine::{Engine, Limits, Solution, Stop};
use ninefold_rules::{Move, Outcome, Position};

use crate::{Evaluation, Proof, Variation};

/// The search's nodes for a whole game, shared evenly among its positions.
const SEARCH_NODES_PER_GAME: u64 = 2_000_000;
const MIN_SEARCH_NODES: u64 = 25_000;
const MAX_SEARCH_NODES: u64 = 200_000;

/// The solver's nodes for a game of `FULL_GAME` moves. A shorter game gets more.
const SOLVER_NODES: u64 = 150_000;
const MAX_SOLVER_NODES: u64 = 3_000_000;
const FULL_GAME: u64 = 60;

/// With more empty cells than this, the solver all but never finishes within a review's budget.
const MAX_CELLS_TO_SOLVE: usize = 44;
/// An analysis has at least this many nodes, which reach further back.
const LARGE_BUDGET: u64 = 500_000;
const MAX_CELLS_ON_A_LARGE_BUDGET: usize = 48;

pub struct Searcher<'a> {
    engine: &'a mut Engine,
    stop: Stop<'a>,
    pub budget: Budget,
}

#[derive(Clone, Copy)]
pub struct Budget {
    /// For each search.
    search_nodes: u64,
    /// What is left for all the solver's work. The first position that is too hard spends it.
    pub solver_nodes: u64,
}

impl<'a> Searcher<'a> {
    pub fn new(engine: &'a mut Engine, budget: Budget, stop: Stop<'a>) -> Self {
        Self { engine, stop, budget }
    }

    /// With the budget for a game of this many moves: the shorter it is, the more each move gets.
    pub fn for_game(engine: &'a mut Engine, moves: usize, stop: Stop<'a>) -> Self {
        // Earlier searches must not colour this one, or a game's review would vary.
        engine.clear();

        let moves = moves.max(1) as u64;
        let search_nodes =
            (SEARCH_NODES_PER_GAME / moves).clamp(MIN_SEARCH_NODES, MAX_SEARCH_NODES);
        let solver_nodes = (SOLVER_NODES * FULL_GAME / moves).min(MAX_SOLVER_NODES);
        Self::new(engine, Budget { search_nodes, solver_nodes }, stop)
    }

    /// For a caller that asks only for [`outcome`](Self::outcome).
    pub fn solver_only(engine: &'a mut Engine, solver_nodes: u64, stop: Stop<'a>) -> Self {
        Self::new(engine, Budget { search_nodes: 0, solver_nodes }, stop)
    }

    /// The best play for the side to move. It has no moves only if the game is over.
    pub fn best_variation(&mut self, position: &Position) -> Variation {
        let estimate = self.search(position);
        self.prove(position, estimate)
    }

    /// This move, and the best play after it.
    pub fn variation_of(&mut self, position: &Position, mv: Move) -> Variation {
        self.best_variation(&position.play_unchecked(mv)).preceded_by(mv)
    }

    /// Tries again to prove an estimate, with nodes that are not taken from the budget.
    pub fn prove_again(&mut self, position: &Position, estimate: Variation) -> Variation {
        let budget = self.budget.solver_nodes;

        self.budget.solver_nodes = SOLVER_NODES;
        let variation = self.prove(position, estimate);
        self.budget.solver_nodes = budget;

        variation
    }

    /// By how many points a move is better than every other, in a short search.
    pub fn margin(&mut self, position: &Position, mv: Move) -> f64 {
        let limits = Limits { nodes: self.budget.search_nodes / 2, lines: 2, ..Limits::default() };
        let lines = self.engine.search(position, limits, self.stop, |_| ()).lines;

        match &lines[..] {
            [best, second, ..] if best.moves[0] == mv => {
                Evaluation::from(best.score).chances - Evaluation::from(second.score).chances
            }
            _ => 0.0,
        }
    }

    /// How the game ends with perfect play, if the solver can tell.
    pub fn outcome(&mut self, position: &Position) -> Option<Outcome> {
        position.outcome().or_else(|| self.solve(position).map(|solution| solution.outcome))
    }

    fn search(&mut self, position: &Position) -> Variation {
        if let Some(outcome) = position.outcome() {
            let mut value = Evaluation::proven(outcome, position.turn());
            if outcome.winner().is_some() {
                value.moves = Some(0);
            }
            return Variation { value, moves: Vec::new() };
        }

        let limits = Limits { nodes: self.budget.search_nodes, ..Limits::default() };
        let best = self.engine.search(position, limits, self.stop, |_| ()).lines.swap_remove(0);
        Variation { value: best.score.into(), moves: best.moves }
    }

    /// Puts a proof in the place of an estimate, if the solver finds one.
    fn prove(&mut self, position: &Position, searched: Variation) -> Variation {
        if searched.value.is_proven() {
            return searched;
        }
        let Some(Solution { outcome, best }) = self.solve(position) else {
            return searched;
        };
        let value = Evaluation::proven(outcome, position.turn());

        // The search's move is the more natural one, so it stays unless it spoils the result.
        let keeps_the_result = value.is(Proof::Loss)
            || self.outcome(&position.play_unchecked(searched.moves[0])) == Some(outcome);
        if keeps_the_result {
            return Variation { value, ..searched };
        }

        let after_best = self.search(&position.play_unchecked(best));
        Variation { value, ..after_best.preceded_by(best) }
    }

    fn solve(&mut self, position: &Position) -> Option<Solution> {
        if self.budget.solver_nodes == 0 || is_too_early_to_solve(position, self.budget) {
            return None;
        }

        let spent = AtomicU64::new(0);
        let (budget, caller_stops) = (self.budget.solver_nodes, self.stop);
        let stop = || spent.load(Relaxed) >= budget || caller_stops();
        let solution = self.engine.solve(position, &stop, |nodes| spent.store(nodes, Relaxed));

        self.budget.solver_nodes = budget.saturating_sub(spent.into_inner());
        solution
    }
}

fn is_too_early_to_solve(position: &Position, budget: Budget) -> bool {
    let is_large = budget.solver_nodes >= LARGE_BUDGET;
    let max_cells = if is_large { MAX_CELLS_ON_A_LARGE_BUDGET } else { MAX_CELLS_TO_SOLVE };

    position.rules().is_ultimate() && position.open_cells() > max_cells
}
