//! The engine against itself.
//!
//! A search spends most of its time on positions that good play never reaches, so the network
//! must know those too. Half of the games therefore branch from an earlier one with random moves.

use fastrand::Rng;
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::game::Game;

/// The rule sets share all of the network but its heads, so each learns from the others' games.
pub const RULES_MIX: [Rules; 8] = {
    use Rules::{MostBoards, OpenBoards, Standard};
    [MostBoards, Standard, MostBoards, MostBoards, OpenBoards, MostBoards, Standard, MostBoards]
};

/// An even number of games: each one from a random opening is followed by a branch of it.
pub fn play_games(engine: &mut Engine, count: usize, nodes: u64, rng: &mut Rng) -> Vec<Game> {
    let mut games = Vec::new();
    for &rules in RULES_MIX.iter().cycle().take(count.div_ceil(2)) {
        let opening = add_random_moves(rules, Vec::new(), rng.usize(1..=8), rng);
        let trunk = play(engine, rules, opening, nodes);

        let shared_plies = rng.usize(..=trunk.searched.len() * 3 / 4);
        let mut shared = trunk.opening.clone();
        shared.extend(trunk.searched[..shared_plies].iter().map(|&(mv, _)| mv));

        let opening = add_random_moves(rules, shared, rng.usize(1..=3), rng);
        let branch = play(engine, rules, opening, nodes);
        games.extend([trunk, branch]);
    }
    games
}

/// Where some legal moves lead from the empty board.
pub fn position_after(rules: Rules, moves: &[Move]) -> Position {
    Position::new(rules, Mark::X).after(moves)
}

fn add_random_moves(rules: Rules, mut moves: Vec<Move>, count: usize, rng: &mut Rng) -> Vec<Move> {
    let mut position = position_after(rules, &moves);
    for _ in 0..count {
        if let Some(mv) = rng.choice(position.legal_moves()) {
            moves.push(mv);
            position.advance(mv);
        }
    }
    moves
}

fn play(engine: &mut Engine, rules: Rules, opening: Vec<Move>, nodes: u64) -> Game {
    let mut position = position_after(rules, &opening);
    let mut limits = Limits { nodes, ..Limits::default() };
    let mut searched = Vec::new();

    while let Some(line) = engine.search(&position, limits, &|| false, |_| ()).lines.first() {
        let (mv, chances) = (line.moves[0], line.score.chances());
        searched.push((mv, (chances * f32::from(u16::MAX)).round() as u16));
        position.advance(mv);

        // Little is left to learn from a game that is all but decided.
        limits.nodes = if (0.03..0.97).contains(&chances) { nodes } else { nodes / 4 };
    }

    Game { rules, opening, searched }
}
