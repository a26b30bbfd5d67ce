//! The engine against itself.
//!
//! The network must know best what strong play really reaches, where the second player defends for
//! the whole game. But a search spends most of its time on positions that good play never reaches.
//! So half of the games branch from an earlier one with random moves.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Limits};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::game::{Game, LOST, PROVEN_DRAW, WON};

/// The rule sets share all of the network but its heads, so each learns from the others' games.
pub const RULES_MIX: [Rules; 8] = {
    use Rules::{MostBoards, OpenBoards, Standard};
    [MostBoards, Standard, MostBoards, MostBoards, OpenBoards, MostBoards, Standard, MostBoards]
};

/// The solver has this many times a move's nodes for each position of an ending.
const SOLVER_SHARE: u64 = 4;

/// An even number of games: each one from an opening is followed by a branch of it.
pub fn play_games(engine: &mut Engine, count: usize, nodes: u64, rng: &mut Rng) -> Vec<Game> {
    let mut games = Vec::new();
    for &rules in RULES_MIX.iter().cycle().take(count.div_ceil(2)) {
        let opening = if rng.bool() {
            add_random_moves(rules, Vec::new(), rng.usize(1..=8), rng)
        } else {
            sound_opening(engine, rules, rng)
        };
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

/// Moves of a level that errs little, and yet seldom plays an opening twice.
fn sound_opening(engine: &mut Engine, rules: Rules, rng: &mut Rng) -> Vec<Move> {
    let level = Level::new(7).expect("there is such a level");
    let mut moves = Vec::new();
    for _ in 0..rng.usize(4..=12) {
        moves.extend(engine.choose(&position_after(rules, &moves), level, rng.u64(..), &|| false));
    }
    moves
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
        searched.push((mv, (chances * f32::from(WON)).round() as u16));
        position.advance(mv);

        // Little is left to learn from a game that is all but decided.
        limits.nodes = if (0.03..0.97).contains(&chances) { nodes } else { nodes / 4 };
    }

    let mut game = Game { rules, opening, searched };
    solve_ending(engine, &mut game, SOLVER_SHARE * nodes);
    game
}

/// Puts results in place of estimates, from the end of a game backwards for as long as the solver
/// finds them. Each proof shortens the next.
fn solve_ending(engine: &mut Engine, game: &mut Game, nodes: u64) {
    let positions: Vec<Position> = game.positions().collect();

    for (position, (_, chances)) in positions.iter().zip(&mut game.searched).rev() {
        if matches!(*chances, LOST | WON) {
            continue;
        }

        let spent = AtomicU64::new(0);
        let is_spent = || spent.load(Relaxed) >= nodes;
        let Some(solution) = engine.solve(position, &is_spent, |now| spent.store(now, Relaxed))
        else {
            return;
        };
        *chances = match solution.outcome.winner() {
            Some(winner) if winner == position.turn() => WON,
            Some(_) => LOST,
            None => PROVEN_DRAW,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solver_settles_an_ending_and_leaves_the_opening() {
        let mut engine = Engine::new(1);
        for mut game in play_games(&mut engine, 16, 100, &mut Rng::with_seed(1)) {
            let estimate = WON / 3;
            game.searched.iter_mut().for_each(|(_, chances)| *chances = estimate);
            solve_ending(&mut engine, &mut game, 2_000);

            let labelled: Vec<_> = game.positions().zip(game.searched.clone()).collect();
            for (position, (_, chances)) in labelled.iter().rev().take(3) {
                let report = engine.search(position, Limits::default(), &|| false, |_| ());
                let exact = report.lines[0].score.chances() * f32::from(WON);
                assert_eq!(*chances, exact as u16, "{position}");
            }
            assert!(game.opening.len() > 12 || game.searched[0].1 == estimate);
        }
    }
}
