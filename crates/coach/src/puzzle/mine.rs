//! Finding puzzles in games that the engine plays against itself.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::{Puzzle, proof::check_no_other_wins};
use crate::{
    forced_win::{forces_win, wins_at_once},
    searcher::Searcher,
};

/// Of every 20 puzzles, how many take one move, two, three, four, and five or more.
const SHARES: [usize; 5] = [3, 5, 5, 4, 3];
const MAX_MOVES: usize = 6;
/// Fewer first moves than this would leave too little to find.
const MIN_FIRST_MOVES: usize = 3;
/// For each game, so that a puzzle is also quick to prove again.
const SOLVER_NODES: u64 = 3_000;

/// Finds so many puzzles, one in a game at most, and no two alike. A seed always gives the same.
pub fn mine(engine: &mut Engine, count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let total: usize = SHARES.iter().sum();
    let quotas = SHARES.map(|share| share.saturating_mul(count).div_ceil(total));
    let mut miner = Miner { engine, rng: Rng::with_seed(seed), quotas, found: HashSet::new() };

    std::iter::repeat_with(move || miner.mine_a_game()).flatten().take(count)
}

struct Miner<'a> {
    engine: &'a mut Engine,
    rng: Rng,
    /// How many more puzzles of each length are wanted, in the order of `SHARES`.
    quotas: [usize; SHARES.len()],
    /// The ids of the puzzles so far.
    found: HashSet<String>,
}

impl Miner<'_> {
    /// Plays a game, and takes its longest puzzle that is still wanted.
    fn mine_a_game(&mut self) -> Option<Puzzle> {
        let game = self.play_a_game();

        // From the end, where proofs are cheap, for as far back as the solver's budget reaches.
        let mut solver = Searcher::solver_only(self.engine, SOLVER_NODES, &|| false);
        let puzzles = game.iter().rev().filter_map(|position| puzzle_at(&mut solver, position));

        let is_wanted =
            |puzzle: &Puzzle| self.quotas[share_of(puzzle)] > 0 && !self.found.contains(&puzzle.id);
        let longest = puzzles.filter(is_wanted).max_by_key(Puzzle::moves_to_win)?;

        self.quotas[share_of(&longest)] -= 1;
        self.found.insert(longest.id.clone());
        Some(longest)
    }

    /// The positions of a game at a middling level, whose slips make for puzzles.
    fn play_a_game(&mut self) -> Vec<Position> {
        let Self { engine, rng, .. } = self;
        let rules = if rng.u8(..8) == 0 { Rules::MostBoards } else { Rules::Standard };
        let first = if rng.bool() { Mark::X } else { Mark::O };
        let level = Level::new(rng.u8(3..=5)).expect("3 to 5 are levels");

        let mut position = Position::new(rules, first);
        let mut game = Vec::new();
        while let Some(mv) = engine.choose(&position, level, rng.u64(..), &|| false) {
            game.push(position);
            position.advance(mv);
        }
        game
    }
}

/// The index in `SHARES` of a puzzle's length.
fn share_of(puzzle: &Puzzle) -> usize {
    puzzle.moves_to_win().min(SHARES.len()) - 1
}

fn puzzle_at(solver: &mut Searcher, position: &Position) -> Option<Puzzle> {
    if position.legal_moves().len() < MIN_FIRST_MOVES {
        return None;
    }
    if solver.outcome(position)?.winner() != Some(position.turn()) {
        return None;
    }

    let first = only_winning_move(solver, position)?;
    let moves = (1..=MAX_MOVES).find(|&moves| forces_win(position, first, moves))?;
    let solution = solution(solver, position, first, moves)?;
    Some(Puzzle::new(*position, solution))
}

fn only_winning_move(solver: &mut Searcher, position: &Position) -> Option<Move> {
    let win = Some(position.turn().into());
    let wins_in_the_end = |&mv: &Move| solver.outcome(&position.play_unchecked(mv)) == win;

    let at_once = position.legal_moves().find(|&mv| wins_at_once(position, mv));
    let mv = at_once.or_else(|| position.legal_moves().find(wins_in_the_end))?;

    check_no_other_wins(solver, position, mv).is_ok().then_some(mv)
}

/// Goes on from the only winning move by a longest defence that again leaves only one.
fn solution(
    solver: &mut Searcher,
    position: &Position,
    mv: Move,
    moves: usize,
) -> Option<Vec<Move>> {
    if moves == 1 {
        return Some(vec![mv]);
    }

    let after = position.play_unchecked(mv);
    after.legal_moves().find_map(|reply| {
        let next = after.play_unchecked(reply);
        let next_move = only_winning_move(solver, &next)?;

        let loses_sooner = moves > 2 && forces_win(&next, next_move, moves - 2);
        if loses_sooner {
            return None;
        }

        let rest = solution(solver, &next, next_move, moves - 1)?;
        Some([vec![mv, reply], rest].concat())
    })
}
