//! Openings for matches. The first player has a large edge, so only even ones are used.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Move, Position, Rules};

use crate::symmetry::{SYMMETRIES, transform};

const ULTIMATE_PLIES: usize = 4;
const CLASSIC_PLIES: usize = 2;
/// The search that judges an opening.
const NODES: u64 = 2_000;

/// How far from a half the chances may be. It grows with each opening that is turned down, so
/// that one is always found.
const TOLERANCE: f32 = 0.05;
const TOLERANCE_GROWTH: f32 = 1.002;
/// Once the tolerance has grown to this, the openings are taken to be used up, and may repeat.
const TOLERANCE_FOR_REPEATS: f32 = 0.4;

/// Random openings that the judge finds even, no two alike under symmetry while others are left.
pub fn balanced_openings(
    rules: Rules,
    judge: &mut Engine,
    seed: u64,
) -> impl Iterator<Item = Vec<Move>> {
    let mut rng = Rng::with_seed(seed);
    let mut seen = HashSet::new();

    std::iter::repeat_with(move || {
        let mut tolerance = TOLERANCE;
        loop {
            tolerance *= TOLERANCE_GROWTH;
            let (moves, position) = random_opening(rules, &mut rng);

            let canonical = canonical_form(&moves);
            if seen.contains(&canonical) && tolerance < TOLERANCE_FOR_REPEATS {
                continue;
            }

            if imbalance(judge, &position) <= tolerance {
                seen.insert(canonical);
                return moves;
            }
        }
    })
}

/// Some random moves, and the position that they reach.
fn random_opening(rules: Rules, rng: &mut Rng) -> (Vec<Move>, Position) {
    let plies = if rules.is_ultimate() { ULTIMATE_PLIES } else { CLASSIC_PLIES };
    let mut moves = Vec::new();
    let mut position = Position::new(rules, Mark::X);

    while moves.len() < plies
        && let Some(mv) = rng.choice(position.legal_moves())
    {
        moves.push(mv);
        position.advance(mv);
    }
    (moves, position)
}

/// The least of an opening's images, which all of them share.
fn canonical_form(moves: &[Move]) -> Vec<Move> {
    let image = |symmetry| moves.iter().map(|&mv| transform(mv, symmetry)).collect();
    (0..SYMMETRIES).map(image).min().unwrap_or_default()
}

/// How far from a half the judge puts the chances.
fn imbalance(judge: &mut Engine, position: &Position) -> f32 {
    let limits = Limits { nodes: NODES, ..Limits::default() };
    let report = judge.search(position, limits, &|| false, |_| ());
    (report.lines[0].score.chances() - 0.5).abs()
}
