//! Openings for matches.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Move, Position, Rules, Symmetry};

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

/// The moves with which each pair of games begins.
pub enum Openings {
    /// Random moves that the engine judges even, since the first player has a large edge.
    Balanced,
    /// Each line in turn, and then so many random moves, however uneven that leaves the game. The
    /// lines are legal from the empty board.
    Given { lines: Vec<Vec<Move>>, random_moves: usize },
}

pub(super) type Supply<'a> = Box<dyn Iterator<Item = Vec<Move>> + Send + 'a>;

impl Openings {
    /// As many as are wanted. The same seed gives the same ones.
    pub(super) fn supply<'a>(
        &'a self,
        rules: Rules,
        judge: &'a mut Engine,
        seed: u64,
    ) -> Supply<'a> {
        match self {
            Self::Balanced => Box::new(balanced_openings(rules, judge, seed)),
            Self::Given { lines, random_moves } => {
                let mut rng = Rng::with_seed(seed);
                let extend =
                    move |line: &Vec<_>| extend_at_random(rules, line, *random_moves, &mut rng).0;
                Box::new(lines.iter().cycle().map(extend))
            }
        }
    }
}

/// Random openings that the judge finds even, no two alike under symmetry while others are left.
pub fn balanced_openings(
    rules: Rules,
    judge: &mut Engine,
    seed: u64,
) -> impl Iterator<Item = Vec<Move>> {
    let mut rng = Rng::with_seed(seed);
    let mut seen = HashSet::new();
    let plies = if rules.is_ultimate() { ULTIMATE_PLIES } else { CLASSIC_PLIES };

    std::iter::repeat_with(move || {
        let mut tolerance = TOLERANCE;
        loop {
            tolerance *= TOLERANCE_GROWTH;
            let (moves, position) = extend_at_random(rules, &[], plies, &mut rng);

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

/// A line with random moves after it, and the position that they reach. None of them ends the game,
/// so there are fewer if every move would.
pub(crate) fn extend_at_random(
    rules: Rules,
    line: &[Move],
    plies: usize,
    rng: &mut Rng,
) -> (Vec<Move>, Position) {
    let mut moves = line.to_vec();
    let mut position = Position::new(rules, Mark::X).after(line);

    for _ in 0..plies {
        let plays_on = |&mv: &Move| position.play_unchecked(mv).outcome().is_none();
        let choices: Vec<_> = position.legal_moves().filter(plays_on).collect();
        let Some(mv) = rng.choice(choices) else { break };

        moves.push(mv);
        position.advance(mv);
    }
    (moves, position)
}

/// The least of an opening's images, which all of them share.
fn canonical_form(moves: &[Move]) -> Vec<Move> {
    let image = |symmetry: Symmetry| moves.iter().map(|&mv| symmetry.of_move(mv)).collect();
    Symmetry::ALL.into_iter().map(image).min().unwrap_or_default()
}

/// How far from a half the judge puts the chances.
fn imbalance(judge: &mut Engine, position: &Position) -> f32 {
    let limits = Limits { nodes: NODES, ..Limits::default() };
    let report = judge.search(position, limits, &|| false, |_| ());
    (report.lines[0].score.chances() - 0.5).abs()
}
