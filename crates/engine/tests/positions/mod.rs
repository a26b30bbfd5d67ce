//! Positions for the tests and the benchmarks.

#![allow(dead_code, reason = "each test file uses its own part")]

use fastrand::Rng;
use ninefold_rules::{Mark, Move, Outcome, Position, Rules};

pub const ULTIMATE: [Rules; 3] = [Rules::Standard, Rules::MostBoards, Rules::OpenBoards];

/// Each position of a game that is not the last, with the move that was played in it.
pub fn game(
    rules: Rules,
    mut choose: impl FnMut(&Position) -> Option<Move>,
) -> Vec<(Position, Move)> {
    let mut position = Position::new(rules, Mark::X);
    let ply = || {
        let (before, mv) = (position, choose(&position)?);
        position = position.play(mv).unwrap();
        Some((before, mv))
    };
    std::iter::from_fn(ply).collect()
}

/// This many random games under each Ultimate rule set.
pub fn random_games(count: u64) -> impl Iterator<Item = Vec<(Position, Move)>> {
    (0..count).flat_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        ULTIMATE.map(|rules| game(rules, |position| rng.choice(position.legal_moves())))
    })
}

/// Positions that were solved apart from this crate: their results, and the moves that keep them.
pub fn solved() -> impl Iterator<Item = (Position, Outcome, Vec<Move>)> {
    include_str!("../cases/solved.tsv").lines().skip(1).map(|row| {
        let [rules, position, value, moves] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let position = Position::parse(rules.parse().unwrap(), position).unwrap();
        let outcome = match value {
            "win" => position.turn().into(),
            "draw" => Outcome::Draw,
            _ => (!position.turn()).into(),
        };
        (position, outcome, moves.split(' ').map(|mv| mv.parse().unwrap()).collect())
    })
}
