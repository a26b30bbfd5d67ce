//! Games between two engines in this process. They are limited by nodes, so a busy machine cannot
//! bend them.

use ninefold_engine::{Engine, Limits, Score};
use ninefold_rules::{Mark, Position};

/// Plays a start from either side, and gives the first engine's half points in each game.
pub fn play_pair(engines: &mut [Engine; 2], start: Position, nodes: u64) -> [usize; 2] {
    Mark::ALL.map(|first_mark| match play(engines, start, first_mark, nodes) {
        Some(winner) if winner == first_mark => 2,
        Some(_) => 0,
        None => 1,
    })
}

/// Gives the winner, as soon as a search has proved who it is.
fn play(
    [first, second]: &mut [Engine; 2],
    mut position: Position,
    first_mark: Mark,
    nodes: u64,
) -> Option<Mark> {
    let limits = Limits { nodes, ..Limits::default() };
    first.clear();
    second.clear();

    while position.outcome().is_none() {
        let engine = if position.turn() == first_mark { &mut *first } else { &mut *second };
        let best = &engine.search(&position, limits, &|| false, |_| ()).lines[0];
        if let Score::WinIn(_) = best.score {
            return Some(position.turn());
        }
        position.advance(best.moves[0]);
    }
    position.outcome().and_then(|outcome| outcome.winner())
}
