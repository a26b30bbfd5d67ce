//! Middlegames in which one move stands far above the rest.
//!
//! These are too early to solve quickly. A quick search finds the move, and a far deeper one has to agree.

use std::ops::RangeInclusive;

use ninefold_engine::{Engine, Limits, Report, Score};
use ninefold_rules::{Move, Position};

use super::{Flaw, Kind, Puzzle};
use crate::facts;

/// How many cells of a middlegame can still be played in.
const MIDDLEGAME: RangeInclusive<usize> = 40..=63;
const MIN_CHOICES: usize = 5;
/// The move must leave its player at least level, or it would only be the least bad.
const MIN_CHANCES: f32 = 50.0;

/// A search, and the points of chances by which it must put one move ahead of all others.
struct Test {
    nodes: u64,
    margin: f32,
}

/// It spares most positions the search that finds.
const SCREENING: Test = Test { nodes: 2_000, margin: 12.0 };
const FINDING: Test = Test { nodes: 20_000, margin: 25.0 };
const CONFIRMING: Test = Test { nodes: 2_000_000, margin: 20.0 };

pub fn find(engine: &mut Engine, position: &Position) -> Option<Puzzle> {
    if !MIDDLEGAME.contains(&position.open_cells()) || position.legal_moves().len() < MIN_CHOICES {
        return None;
    }

    let report = SCREENING.search(engine, position, |_| ());
    let is_promising = SCREENING.strong_move(&report).is_some();
    if !is_promising {
        return None;
    }

    let mut favourites = Vec::new();
    let report = FINDING.search(engine, position, |report| favourites.push(report.best_move()));
    let mv = FINDING.strong_move(&report)?;

    // Where the game is as good as over, the puzzle is of another kind.
    if report.lines.iter().any(|line| !matches!(line.score, Score::Estimate(_))) {
        return None;
    }

    let plies_in_doubt = favourites.iter().rposition(|&favourite| favourite != Some(mv));
    let plies_to_see_it = plies_in_doubt.map_or(1, |index| index + 2);
    let depth = plies_to_see_it.div_ceil(2);

    // Anyone would take a board, unless it seems at first to cost too much.
    let is_obvious = depth == 1 && facts::takes_or_wins(position, mv);
    (!is_obvious).then(|| Puzzle::of_one_move(Kind::StrongMove, *position, mv, depth))
}

pub fn confirm(engine: &mut Engine, puzzle: &Puzzle) -> Result<(), Flaw> {
    let mv = puzzle.solution[0];
    let report = CONFIRMING.search(engine, &puzzle.start, |_| ());

    if CONFIRMING.strong_move(&report) == Some(mv) { Ok(()) } else { Err(Flaw::NoMargin(mv)) }
}

impl Test {
    fn search(
        &self,
        engine: &mut Engine,
        position: &Position,
        progress: impl FnMut(&Report),
    ) -> Report {
        // With nothing left from earlier searches, a position always gets the same verdict.
        engine.clear();

        let limits = Limits { nodes: self.nodes, lines: 2, ..Limits::default() };
        engine.search(position, limits, &|| false, progress)
    }

    fn strong_move(&self, report: &Report) -> Option<Move> {
        let [best, second] = &report.lines[..] else { return None };
        let [best_chances, second_chances] =
            [best, second].map(|line| 100.0 * line.score.chances());

        let stands_out =
            best_chances >= MIN_CHANCES && best_chances - second_chances >= self.margin;
        stands_out.then_some(best.moves[0])
    }
}
