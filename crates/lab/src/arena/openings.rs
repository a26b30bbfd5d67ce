//! Openings for matches. The first player has a large edge, so only even ones are used.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Move, Position, Rules};

use crate::symmetry::reflect;

const PLIES: usize = 4;
const NODES: u64 = 2_000;
/// How far from a half the chances may be. It grows while no opening is found.
const TOLERANCE: f32 = 0.05;

/// Random openings that the judge finds even, no two alike under symmetry while others are left.
pub fn balanced_openings(
    rules: Rules,
    judge: &mut Engine,
    seed: u64,
) -> impl Iterator<Item = Vec<Move>> {
    let (mut rng, mut seen) = (Rng::with_seed(seed), HashSet::new());
    let plies = if rules == Rules::Classic { 2 } else { PLIES };
    std::iter::repeat_with(move || {
        let mut tolerance = TOLERANCE;
        loop {
            tolerance *= 1.002;
            let (mut moves, mut position) = (Vec::new(), Position::new(rules, Mark::X));
            while moves.len() < plies
                && let Some(play) = rng.choice(position.legal_moves())
            {
                moves.push(play);
                position.advance(play);
            }
            let image =
                |symmetry| moves.iter().map(|&play| reflect(play, symmetry)).collect::<Vec<_>>();
            let canonical = (0..8).map(image).min();
            if seen.contains(&canonical) && tolerance < 0.4 {
                continue;
            }
            let limits = Limits { nodes: NODES, ..Limits::default() };
            let report = judge.search(&position, limits, &|| false, |_| ());
            if (report.lines[0].score.chances() - 0.5).abs() <= tolerance {
                seen.insert(canonical);
                return moves;
            }
        }
    })
}
