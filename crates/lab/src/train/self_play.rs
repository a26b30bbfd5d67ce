//! The engine against itself.
//!
//! A search spends most of its time on positions that good play never reaches, so the network
//! must know those too. Half of the games therefore branch from an earlier one with random moves.

use fastrand::Rng;
use ninefold_engine::{Engine, Limits};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::game::Game;

/// The rule sets share all of the network but its heads, so each learns from the others' games.
pub const MIX: [Rules; 8] = {
    use Rules::{MostBoards as M, OpenBoards as O, Standard as S};
    [M, S, M, M, O, M, S, M]
};

/// An even number of games: each one from a random opening is followed by a branch of it.
pub fn play_games(engine: &mut Engine, count: usize, nodes: u64, rng: &mut Rng) -> Vec<Game> {
    let mut games = Vec::new();
    for &rules in MIX.iter().cycle().take(count.div_ceil(2)) {
        let trunk = play(engine, rules, Vec::new(), rng.usize(1..=8), nodes, rng);
        let searched = trunk.searched.iter().map(|&(play, _)| play);
        let shared = searched.take(rng.usize(..=trunk.searched.len() * 3 / 4));
        let start = trunk.opening.iter().copied().chain(shared).collect();
        let branch = play(engine, rules, start, rng.usize(1..=3), nodes, rng);
        games.extend([trunk, branch]);
    }
    games
}

fn play(
    engine: &mut Engine,
    rules: Rules,
    mut opening: Vec<Move>,
    random: usize,
    nodes: u64,
    rng: &mut Rng,
) -> Game {
    let mut position = Position::new(rules, Mark::X);
    opening.iter().for_each(|&play| position.advance(play));
    for _ in 0..random {
        if let Some(play) = rng.choice(position.legal_moves()) {
            opening.push(play);
            position.advance(play);
        }
    }
    let (mut searched, mut limits) = (Vec::new(), Limits { nodes, ..Limits::default() });
    while let Some(line) = engine.search(&position, limits, &|| false, |_| ()).lines.first() {
        let chances = line.score.chances();
        // Little is left to learn from a game that is all but decided.
        limits.nodes = if (0.03..0.97).contains(&chances) { nodes } else { nodes / 4 };
        searched.push((line.moves[0], (chances * f32::from(u16::MAX)).round() as u16));
        position.advance(line.moves[0]);
    }
    Game { rules, opening, searched }
}
