//! Finding puzzles in games that the engine plays against itself.

use std::collections::HashSet;

use fastrand::Rng;
use ninefold_engine::{Engine, Level};
use ninefold_rules::{Mark, Move, Position, Rules};

use super::{Puzzle, proof::check_others};
use crate::{facts, thought::Thinker};

/// Of every 20 puzzles, how many take one move, two, three, four, and five or more.
const SHARES: [usize; 5] = [3, 5, 5, 4, 3];
const MOST_MOVES: usize = 6;
/// Fewer first moves than this would leave too little to find.
const LEAST_CHOICE: usize = 3;
/// For each game, so that a puzzle is also quick to prove again.
const SOLVER_NODES: u64 = 3_000;

/// Finds so many puzzles, one in a game at most, and no two alike. A seed always gives the same.
pub fn mine(engine: &mut Engine, count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let (mut rng, mut ids) = (Rng::with_seed(seed), HashSet::new());
    let mut wanted = SHARES.map(|share| share.saturating_mul(count).div_ceil(20));
    let games = std::iter::repeat_with(move || {
        let game = play_game(engine, &mut rng);
        let mut thinker = Thinker { engine, stop: &|| false, nodes: 0, solver_nodes: SOLVER_NODES };
        let found = game.iter().rev().filter_map(|at| puzzle(&mut thinker, at));
        let length = |puzzle: &Puzzle| puzzle.moves().min(SHARES.len()) - 1;
        let found = found.filter(|puzzle| wanted[length(puzzle)] > 0 && !ids.contains(&puzzle.id));
        let longest = found.max_by_key(Puzzle::moves)?;
        wanted[length(&longest)] -= 1;
        ids.insert(longest.id.clone());
        Some(longest)
    });
    games.flatten().take(count)
}

/// The positions of a game between two middling levels, whose slips make for puzzles.
fn play_game(engine: &mut Engine, rng: &mut Rng) -> Vec<Position> {
    let rules = if rng.u8(..8) == 0 { Rules::MostBoards } else { Rules::Standard };
    let mut at = Position::new(rules, if rng.bool() { Mark::X } else { Mark::O });
    let (level, mut game) = (Level::new(rng.u8(3..=5)).expect("a level"), Vec::new());
    while let Some(play) = engine.choose(&at, level, rng.u64(..), &|| false) {
        game.push(at);
        at.advance(play);
    }
    game
}

fn puzzle(thinker: &mut Thinker, at: &Position) -> Option<Puzzle> {
    if at.legal_moves().len() < LEAST_CHOICE || thinker.outcome(at)? != at.turn().into() {
        return None;
    }
    let play = only_win(thinker, at)?;
    let moves = (1..=MOST_MOVES).find(|&moves| facts::forces_win(at, play, moves))?;
    Some(Puzzle::new(*at, solution(thinker, at, play, moves)?))
}

fn only_win(thinker: &mut Thinker, at: &Position) -> Option<Move> {
    let at_once = at.legal_moves().find(|&play| facts::forces_win(at, play, 1));
    let wins = |&play: &Move| thinker.outcome(&at.play_unchecked(play)) == Some(at.turn().into());
    let play = at_once.or_else(|| at.legal_moves().find(wins))?;
    check_others(thinker, at, play).ok().map(|()| play)
}

/// Goes on from the only win by a longest defence that again leaves only one.
fn solution(thinker: &mut Thinker, at: &Position, play: Move, moves: usize) -> Option<Vec<Move>> {
    let after = at.play_unchecked(play);
    if moves == 1 {
        return Some(vec![play]);
    }
    after.legal_moves().find_map(|reply| {
        let next = after.play_unchecked(reply);
        let only = only_win(thinker, &next)
            .filter(|&only| moves == 2 || !facts::forces_win(&next, only, moves - 2))?;
        Some([vec![play, reply], solution(thinker, &next, only, moves - 1)?].concat())
    })
}
