//! The value of every legal move, ever deeper.

use std::cmp::Reverse;

use ninefold_engine::{Engine, Limits, Report, Stop};
use ninefold_rules::{Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Evaluation, thought::Thinker};

const LONGEST_LINE: usize = 12;
/// The solver's nodes for all the moves together.
const SOLVER_NODES: u64 = 1_000_000;
/// The search looks at this many positions before the solver has its turn.
const FIRST_NODES: u64 = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Analysis {
    /// How many moves ahead the search has looked.
    pub depth: u8,
    /// One for each legal move, the best first.
    pub lines: Vec<Variation>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Variation {
    pub value: Evaluation,
    /// A move, and the play that is expected after it.
    #[schema(value_type = Vec<String>)]
    pub moves: Vec<Move>,
}

/// Shows ever better analyses, until every move's value is proved or `stop` says so.
pub fn analyse(engine: &mut Engine, at: &Position, stop: Stop, mut show: impl FnMut(&Analysis)) {
    let mut analysis = Analysis::default();
    if at.outcome().is_some() {
        return show(&analysis);
    }
    for nodes in [FIRST_NODES, u64::MAX] {
        let limits = Limits { nodes, lines: at.legal_moves().len(), ..Limits::default() };
        engine.search(at, limits, stop, |report| {
            if report.depth > analysis.depth {
                analysis.learn(report);
                show(&analysis);
            }
        });
        let mut thinker = Thinker { engine, stop, nodes: 0, solver_nodes: SOLVER_NODES };
        for line in analysis.lines.iter_mut().filter(|line| line.value.proof.is_none() && !stop()) {
            if let Some(outcome) = thinker.outcome(&at.play_unchecked(line.moves[0])) {
                line.value = Evaluation::proven(outcome, at.turn());
            }
        }
        analysis.sort();
        show(&analysis);
        // The search still has to tell how long each win takes.
        let is_settled =
            |line: &Variation| line.value.moves.is_some() || line.value.is(crate::Proof::Draw);
        if stop() || analysis.lines.iter().all(is_settled) {
            return;
        }
    }
}

impl Analysis {
    /// Takes a deeper search's lines, and keeps the proofs that it lacks.
    fn learn(&mut self, report: &Report) {
        let lines = report.lines.iter().map(|line| {
            let known = self.lines.iter().find(|known| known.moves[0] == line.moves[0]);
            let found = Evaluation::from(line.score);
            let value = known
                .map(|known| known.value)
                .filter(|known| known.proof.is_some() && found.proof.is_none());
            Variation {
                value: value.unwrap_or(found),
                moves: line.moves.iter().copied().take(LONGEST_LINE).collect(),
            }
        });
        *self = Self { depth: report.depth, lines: lines.collect() };
        self.sort();
    }

    fn sort(&mut self) {
        self.lines.sort_by_key(|line| Reverse(line.value.rank()));
    }
}
