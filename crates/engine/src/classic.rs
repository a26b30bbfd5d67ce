//! `classic` is small enough for plain minimax.

use fastrand::Rng;
use ninefold_rules::{Move, Position};

use crate::{
    Level, Line, Report, Score, Solution,
    score::{WIN, final_value},
};

const WHOLE_GAME: usize = 9;

/// The value for the side to move, counting as drawn whatever lies beyond the horizon.
fn minimax(position: &Position, ply: usize, horizon: usize, nodes: &mut u64) -> i32 {
    *nodes += 1;
    if let Some(value) = final_value(position, ply) {
        return value;
    }
    let mut best = if ply == horizon { return 0 } else { -WIN };
    for play in position.legal_moves() {
        best = best.max(-minimax(&position.play_unchecked(play), ply + 1, horizon, nodes));
    }
    best
}

/// Every move with its value, the best first.
fn ranked(position: &Position, horizon: usize, nodes: &mut u64) -> Vec<(i32, Move)> {
    let valued = |play| (-minimax(&position.play_unchecked(play), 1, horizon, nodes), play);
    let mut moves: Vec<_> = position.legal_moves().map(valued).collect();
    moves.sort_by_key(|&(value, _)| -value);
    moves
}

/// A lower level is less likely to see the whole game, and then sees only the next moves.
pub(crate) fn choose(position: &Position, level: Level, rng: &mut Rng) -> Option<Move> {
    let (horizon, percent, horizon_if_lucky) = match level.get() {
        1 => return rng.choice(position.legal_moves()),
        2 if rng.bool() => return rng.choice(position.legal_moves()),
        2 | 3 => (1, 25, 2),
        4 => (1, 65, 2),
        level => (2, 20 * (level - 5), WHOLE_GAME),
    };
    let horizon = if rng.u8(..100) < percent { horizon_if_lucky } else { horizon };
    let moves = ranked(position, horizon, &mut 0);
    let equals = moves.iter().take_while(|(value, _)| *value == moves[0].0).count();
    rng.choice(&moves[..equals]).map(|&(_, play)| play)
}

pub(crate) fn solve(position: &Position) -> Option<Solution> {
    let &(value, best) = ranked(position, WHOLE_GAME, &mut 0).first()?;
    Some(Solution::new(position, value, best))
}

/// The best lines, exact and to the end of the game.
pub(crate) fn search(position: &Position, lines: usize) -> Report {
    let mut nodes = 0;
    let best = ranked(position, WHOLE_GAME, &mut nodes).into_iter().take(lines);
    let lines = best.map(|(value, first)| {
        let (mut moves, mut reached) = (vec![first], position.play_unchecked(first));
        while let Some(&(_, play)) = ranked(&reached, WHOLE_GAME, &mut 0).first() {
            moves.push(play);
            reached.advance(play);
        }
        Line { score: if value == 0 { Score::Draw } else { Score::from_value(value) }, moves }
    });
    Report { depth: position.legal_moves().len() as u8, nodes, lines: lines.collect() }
}
