//! The engine against itself.
//!
//! The network must know what strong play really reaches, where the second player defends for the
//! whole game. But a search spends most of its time on positions that good play never reaches, and
//! those of one game are much alike. So most of the work goes into short side lines.

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use fastrand::Rng;
use ninefold_engine::{Engine, Level, Limits, network::Network};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::game::{Game, LOST, PROVEN_DRAW, SIDE_LINE_PLIES, WON};
use crate::arena::extend_at_random;

/// The rule sets share all of the network but its heads, so each learns from the others' games.
pub const RULES_MIX: [Rules; 8] = {
    use Rules::{MostBoards, OpenBoards, Standard};
    [MostBoards, Standard, MostBoards, MostBoards, OpenBoards, MostBoards, Standard, MostBoards]
};

/// The solver has this many times a move's nodes for each position of an ending.
const SOLVER_SHARE: u64 = 4;
/// A side line leaves its game by at most this many careless moves.
const MAX_CARELESS_MOVES: usize = 6;
/// A careless move's evaluation is at most this many doubts below the best one's.
const MAX_CARELESSNESS: f32 = 16.0;

pub struct SelfPlay {
    engine: Engine,
    network: Arc<Network>,
    /// For each move.
    nodes: u64,
    rng: Rng,
}

impl SelfPlay {
    pub fn new(network: Arc<Network>, nodes: u64, seed: u64) -> Self {
        let engine = Engine::with_network(1, network.clone());
        Self { engine, network, nodes, rng: Rng::with_seed(seed) }
    }

    /// This many whole games, each followed by a side line from each of its open positions.
    pub fn play_games(&mut self, count: usize) -> Vec<Game> {
        let mut games = Vec::new();
        for &rules in RULES_MIX.iter().cycle().take(count) {
            let game = self.whole_game(rules);
            let open = (0..).zip(&game.searched).filter(|&(_, &(_, chances))| is_open(chances));
            let side_lines: Vec<_> = open.map(|(ply, _)| self.side_line(&game, ply)).collect();

            games.push(game);
            games.extend(side_lines);
        }
        games
    }

    fn whole_game(&mut self, rules: Rules) -> Game {
        let opening =
            if self.rng.bool() { self.random_opening(rules) } else { self.sound_opening(rules) };
        let mut game = self.play(rules, opening, usize::MAX);
        solve_ending(&mut self.engine, &mut game, SOLVER_SHARE * self.nodes);
        game
    }

    /// Leaves a game after this many of its searched moves.
    fn side_line(&mut self, game: &Game, plies: usize) -> Game {
        let mut moves = game.opening.clone();
        moves.extend(game.searched[..plies].iter().map(|&(mv, _)| mv));

        let carelessness = MAX_CARELESSNESS * self.rng.f32();
        for _ in 0..self.rng.usize(1..=MAX_CARELESS_MOVES) {
            moves.extend(self.careless_move(&position_after(game.rules, &moves), carelessness));
        }
        self.play(game.rules, moves, SIDE_LINE_PLIES)
    }

    /// The move that looks best once noise is added, of those that do not end the game. A search
    /// is misled most by such moves: the ones that the network thinks well of.
    fn careless_move(&mut self, position: &Position, carelessness: f32) -> Option<Move> {
        let noise = carelessness * self.network.evaluate(position).doubt as f32;
        let after = position.legal_moves().map(|mv| (mv, position.play_unchecked(mv)));
        let unfinished = after.filter(|(_, next)| next.outcome().is_none());

        let best = unfinished.max_by_key(|(_, next)| {
            (noise * self.rng.f32()) as i32 - self.network.evaluate(next).value
        });
        best.map(|(mv, _)| mv)
    }

    fn random_opening(&mut self, rules: Rules) -> Vec<Move> {
        let (moves, _) = extend_at_random(rules, &[], self.rng.usize(1..=8), &mut self.rng);
        moves
    }

    /// Moves of a level that errs little, and yet seldom plays an opening twice.
    fn sound_opening(&mut self, rules: Rules) -> Vec<Move> {
        let level = Level::new(7).expect("there is such a level");
        let mut moves = Vec::new();
        for _ in 0..self.rng.usize(4..=12) {
            let position = position_after(rules, &moves);
            moves.extend(self.engine.choose(&position, level, self.rng.u64(..), &|| false));
        }
        moves
    }

    /// Searches and plays on from an opening, for at most this many plies.
    fn play(&mut self, rules: Rules, opening: Vec<Move>, plies: usize) -> Game {
        let mut position = position_after(rules, &opening);
        let mut limits = Limits { nodes: self.nodes, ..Limits::default() };
        let mut searched = Vec::new();

        while searched.len() < plies
            && let Some(line) =
                self.engine.search(&position, limits, &|| false, |_| ()).lines.first()
        {
            let (mv, chances) = (line.moves[0], line.score.chances() * f32::from(WON));
            let chances = chances.round() as u16;
            searched.push((mv, chances));
            position.advance(mv);

            limits.nodes = if is_open(chances) { self.nodes } else { self.nodes / 4 };
        }
        Game { rules, opening, searched }
    }
}

/// Little is left to learn from a position that is proven, or all but decided.
fn is_open(chances: u16) -> bool {
    let margin = WON / 32;
    (margin..WON - margin).contains(&chances) && chances != PROVEN_DRAW
}

/// Where some legal moves lead from the empty board.
pub fn position_after(rules: Rules, moves: &[Move]) -> Position {
    Position::new(rules, Mark::X).after(moves)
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
        let mut self_play = SelfPlay::new(Network::shipped(), 100, 1);
        for mut game in RULES_MIX.map(|rules| self_play.whole_game(rules)) {
            let estimate = WON / 3;
            game.searched.iter_mut().for_each(|(_, chances)| *chances = estimate);
            solve_ending(&mut engine, &mut game, 2_000);

            let labelled: Vec<_> = game.positions().zip(game.searched.clone()).collect();
            for (position, (_, chances)) in labelled.iter().rev().take(3) {
                let report = engine.search(position, Limits::default(), &|| false, |_| ());
                let exact = report.lines[0].score.chances() * f32::from(WON);
                assert_eq!(*chances, exact as u16, "{position}");
            }
            assert_eq!(game.searched[0].1, estimate);
        }
    }

    #[test]
    fn side_lines_are_short_and_most_leave_their_game() {
        let games = SelfPlay::new(Network::shipped(), 100, 1).play_games(1);
        let (game, side_lines) = games.split_first().unwrap();
        let reached: Vec<Position> = game.positions().collect();

        let starts = side_lines.iter().map(|line| line.positions().next().unwrap());
        let new = starts.filter(|start| !reached.contains(start)).count();
        assert!(2 * new > side_lines.len(), "{new} of {}", side_lines.len());
        assert!(side_lines.iter().all(|line| line.searched.len() <= SIDE_LINE_PLIES));
    }
}
