//! The value of every legal move, ever deeper.

use std::cmp::Reverse;

use ninefold_engine::{Engine, Limits, Line, Report, Stop};
use ninefold_rules::Position;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Evaluation, Proof, Variation, searcher::Searcher};

const MAX_LINE_LENGTH: usize = 12;
/// The solver's nodes for all the moves together.
const SOLVER_NODES: u64 = 1_000_000;
/// The search looks at this many positions before the solver has its turn.
const FIRST_SEARCH_NODES: u64 = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Analysis {
    /// How many moves ahead the search has looked.
    pub depth: u8,
    /// One for each legal move, the best first.
    pub lines: Vec<Variation>,
}

/// Shows ever better analyses, until every move's value is proved or `stop` says so.
pub fn analyse(
    engine: &mut Engine,
    position: &Position,
    stop: Stop,
    mut show: impl FnMut(&Analysis),
) {
    let mut analysis = Analysis::default();
    if position.outcome().is_some() {
        show(&analysis);
        return;
    }

    for nodes in [FIRST_SEARCH_NODES, u64::MAX] {
        let limits = Limits { nodes, lines: position.legal_moves().len(), ..Limits::default() };
        engine.search(position, limits, stop, |report| {
            if report.depth > analysis.depth {
                analysis.deepen(report);
                show(&analysis);
            }
        });

        analysis.prove_estimates(engine, position, stop);
        show(&analysis);

        if stop() || analysis.is_complete() {
            return;
        }
    }
}

impl Analysis {
    /// Takes the lines of a deeper search.
    fn deepen(&mut self, report: &Report) {
        self.lines = report.lines.iter().map(|line| self.variation_of(line)).collect();
        self.depth = report.depth;
        self.sort();
    }

    /// A proof that is already known outweighs a deeper search's estimate.
    fn variation_of(&self, line: &Line) -> Variation {
        let found = Evaluation::from(line.score);
        let known = self.lines.iter().find(|known| known.moves[0] == line.moves[0]);
        let value = match known {
            Some(known) if known.value.is_proven() && !found.is_proven() => known.value,
            _ => found,
        };

        Variation { value, moves: line.moves.iter().copied().take(MAX_LINE_LENGTH).collect() }
    }

    /// Gives the solver each move that has only an estimate.
    fn prove_estimates(&mut self, engine: &mut Engine, position: &Position, stop: Stop) {
        let mut solver = Searcher::solver_only(engine, SOLVER_NODES, stop);
        for line in &mut self.lines {
            if line.value.is_proven() || stop() {
                continue;
            }
            if let Some(outcome) = solver.outcome(&position.play_unchecked(line.moves[0])) {
                line.value = Evaluation::proven(outcome, position.turn());
            }
        }

        self.sort();
    }

    /// The solver's proof is not enough: only the search tells how long a win takes.
    fn is_complete(&self) -> bool {
        self.lines.iter().all(|line| line.value.moves.is_some() || line.value.is(Proof::Draw))
    }

    fn sort(&mut self) {
        self.lines.sort_by_key(|line| Reverse(line.value.rank()));
    }
}
