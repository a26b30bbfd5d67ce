//! The value of every legal move, ever deeper.

use std::cmp::Reverse;
use std::collections::VecDeque;

use ninefold_engine::{Engine, Limits, Line, Report, Stop};
use ninefold_rules::{Position, Symmetry};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Evaluation, Proof, Variation, searcher::Searcher};

const MAX_LINE_LENGTH: usize = 12;
/// The solver's nodes for all the moves together.
const SOLVER_NODES: u64 = 1_000_000;
/// The search looks at this many positions before the solver has its turn.
const FIRST_SEARCH_NODES: u64 = 500_000;
/// The search's nodes once every move is proven, and only the lengths of wins are left to find. A
/// search that is stopped often may never find them, so without a limit the analysis would not end.
const LENGTH_SEARCH_NODES: u64 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct Analysis {
    /// How many moves ahead the search has looked.
    pub depth: u8,
    /// One for each legal move, the best first. Moves that mirror each other have one value.
    pub lines: Vec<Variation>,
}

/// An analysis under way, which can be stopped and taken up again. The transposition table then
/// brings the search back to where it was.
pub struct Analyser {
    position: Position,
    analysis: Analysis,
    /// What is still to be done, in order, and with how many nodes.
    stages: VecDeque<(Stage, u64)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Search,
    Solve,
}

impl Analyser {
    pub fn new(position: Position) -> Self {
        let stages = [
            (Stage::Search, FIRST_SEARCH_NODES),
            (Stage::Solve, SOLVER_NODES),
            (Stage::Search, u64::MAX),
            (Stage::Solve, SOLVER_NODES),
        ];
        Self { position, analysis: Analysis::default(), stages: stages.into() }
    }

    /// Shows ever better analyses, until there is nothing more to find or `stop` says so.
    pub fn work(&mut self, engine: &mut Engine, stop: Stop, mut show: impl FnMut(&Analysis)) {
        while let Some((stage, nodes)) = self.stages.pop_front() {
            let nodes_left = match stage {
                Stage::Search => self.search(engine, nodes, stop, &mut show),
                Stage::Solve => self.solve(engine, nodes, stop, &mut show),
            };

            if stage == Stage::Solve && self.analysis.is_proven() {
                self.stages.clear();
                if !self.analysis.knows_all_lengths() {
                    self.stages.push_back((Stage::Search, LENGTH_SEARCH_NODES));
                }
            } else if stop() {
                self.stages.push_front((stage, nodes_left));
                return;
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stages.is_empty()
    }

    /// Gives how many of the nodes are left.
    fn search(
        &mut self,
        engine: &mut Engine,
        nodes: u64,
        stop: Stop,
        mut show: impl FnMut(&Analysis),
    ) -> u64 {
        let Self { position, analysis, .. } = self;
        let limits = Limits { nodes, lines: position.legal_moves().len(), ..Limits::default() };

        let report = engine.search(position, limits, stop, |report| {
            if report.depth > analysis.depth {
                analysis.deepen(position, report);
                show(analysis);
            }
        });
        nodes.saturating_sub(report.nodes)
    }

    /// Gives the solver each move that has only an estimate, and tells how many nodes are left.
    fn solve(
        &mut self,
        engine: &mut Engine,
        nodes: u64,
        stop: Stop,
        mut show: impl FnMut(&Analysis),
    ) -> u64 {
        let Self { position, analysis, .. } = self;
        let mut solver = Searcher::solver_only(engine, nodes, stop);

        for line in &mut analysis.lines {
            if line.value.is_proven() || stop() {
                continue;
            }
            if let Some(outcome) = solver.outcome(&position.play_unchecked(line.moves[0])) {
                line.value = Evaluation::proven(outcome, position.turn());
            }
        }

        analysis.equalise_mirror_moves(position);
        analysis.sort();
        show(analysis);
        solver.budget.solver_nodes
    }
}

impl Analysis {
    /// Takes the lines of a deeper search.
    fn deepen(&mut self, position: &Position, report: &Report) {
        self.lines = report.lines.iter().map(|line| self.variation_of(line)).collect();
        self.depth = report.depth;
        self.equalise_mirror_moves(position);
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

    /// Moves whose positions are images of each other are worth the same, though a search values
    /// them a little apart. Each takes the line of the first of which most is known.
    fn equalise_mirror_moves(&mut self, position: &Position) {
        let after = |line: &Variation| position.play_unchecked(line.moves[0]);
        let knowledge = |line: &Variation| (line.value.is_proven(), line.value.moves.is_some());
        let kinds: Vec<Position> = self.lines.iter().map(|line| after(line).canonical()).collect();

        for (index, kind) in kinds.iter().enumerate() {
            let mirrors = self.lines.iter().zip(&kinds).filter(|&(_, other)| other == kind);
            let model = mirrors.map(|(line, _)| line).min_by_key(|line| Reverse(knowledge(line)));
            let (line, model) = (&self.lines[index], model.expect("a move mirrors itself"));

            let maps_model = |it: &Symmetry| it.of_position(&after(model)) == after(line);
            let symmetry = Symmetry::ALL.into_iter().find(maps_model).expect("they are images");

            let mut moves: Vec<_> = model.moves.iter().map(|&mv| symmetry.of_move(mv)).collect();
            moves[0] = line.moves[0];
            self.lines[index] = Variation { value: model.value, moves };
        }
    }

    fn is_proven(&self) -> bool {
        self.lines.iter().all(|line| line.value.is_proven())
    }

    /// The solver's proof is not enough: only the search tells how long a win takes.
    fn knows_all_lengths(&self) -> bool {
        self.lines.iter().all(|line| line.value.moves.is_some() || line.value.is(Proof::Draw))
    }

    fn sort(&mut self) {
        self.lines.sort_by_key(|line| Reverse(line.value.rank()));
    }
}
