//! What the engine makes of a position, within a budget.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_engine::{Engine, Limits, Solution, Stop};
use ninefold_rules::{Move, Position};

use crate::{Evaluation, Proof};

/// With more empty cells than this, the solver would not finish within any budget of ours.
const MOST_CELLS_TO_SOLVE: usize = 44;

/// A position's value to the side to move, and the play that is expected from it.
#[derive(Clone)]
pub struct Thought {
    pub value: Evaluation,
    /// Empty only if the game is over.
    pub line: Vec<Move>,
}

impl Thought {
    /// The same thought, one move earlier.
    pub fn behind(&self, play: Move) -> Self {
        Self { value: !self.value, line: [&[play], &self.line[..]].concat() }
    }
}

pub struct Thinker<'a> {
    pub engine: &'a mut Engine,
    pub stop: Stop<'a>,
    /// For each search.
    pub nodes: u64,
    /// For all the solver's work together. The first position that is too hard spends them.
    pub solver_nodes: u64,
}

impl Thinker<'_> {
    pub fn think(&mut self, at: &Position) -> Thought {
        let thought = self.search(at);
        self.prove(at, thought)
    }

    fn search(&mut self, at: &Position) -> Thought {
        if let Some(outcome) = at.outcome() {
            let value = Evaluation::proven(outcome, at.turn());
            let moves = (!value.is(Proof::Draw)).then_some(0);
            return Thought { value: Evaluation { moves, ..value }, line: Vec::new() };
        }
        let limits = Limits { nodes: self.nodes, ..Limits::default() };
        let best = self.engine.search(at, limits, self.stop, |_| ()).lines.swap_remove(0);
        Thought { value: best.score.into(), line: best.moves }
    }

    /// Puts a proof in the place of an estimate, if the solver finds one.
    pub fn prove(&mut self, at: &Position, thought: Thought) -> Thought {
        let Some(Solution { outcome, best }) =
            thought.value.proof.is_none().then(|| self.solve(at)).flatten()
        else {
            return thought;
        };
        let value = Evaluation::proven(outcome, at.turn());
        // The search's move is the more natural one, so it stays unless it spoils the result.
        let keeps = value.is(Proof::Loss)
            || self.outcome(&at.play_unchecked(thought.line[0])) == Some(outcome);
        let line = if keeps {
            thought.line
        } else {
            self.search(&at.play_unchecked(best)).behind(best).line
        };
        Thought { value, line }
    }

    /// How the game ends with perfect play.
    pub fn outcome(&mut self, at: &Position) -> Option<ninefold_rules::Outcome> {
        at.outcome().or_else(|| Some(self.solve(at)?.outcome))
    }

    fn solve(&mut self, at: &Position) -> Option<Solution> {
        let cells: usize = at.open().map(|board| at.empty_cells(board).len()).sum();
        if self.solver_nodes == 0 || cells > MOST_CELLS_TO_SOLVE && at.rules().is_ultimate() {
            return None;
        }
        let (spent, budget, stop) = (AtomicU64::new(0), self.solver_nodes, self.stop);
        let stop = || spent.load(Relaxed) >= budget || stop();
        let solution = self.engine.solve(at, &stop, |nodes| spent.store(nodes, Relaxed));
        self.solver_nodes = budget.saturating_sub(spent.into_inner());
        solution
    }
}
