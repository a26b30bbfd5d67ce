//! What the coach says of each move of a line.

use ninefold_coach::{Bind, Explanation, Ply, Sending, Tactic};
use ninefold_rules::Position;

use super::board::*;

pub fn hold(explanation: &Explanation) -> bool {
    let Explanation { position, line, .. } = explanation;
    let plies = explanation.plies();

    plies.iter().map(|ply| &ply.mv).eq(line)
        && plies.iter().enumerate().all(|(at, ply)| holds(&after(position, &line[..at]), ply))
}

fn holds(start: &Position, &Ply { mover, mv, bind, tactic, sending }: &Ply) -> bool {
    let next = after(start, &[mv]);
    let pairs = |position, mark| threats(position, mark, mv.board());

    let is_bound = bind.is_none_or(|bind| match bind {
        Bind::OnlyMove => start.legal_moves().eq([mv]),
        Bind::AllLose => start.legal_moves().all(|it| loses_at_once(start, it)),
        Bind::NoSafeMove => count_safe_moves(start) == 0,
    });
    let does_it = match tactic {
        Some(Tactic::Win) => wins(start, mv),
        Some(Tactic::Take) => takes(start, mv),
        Some(Tactic::Fork) => pairs(&next, mover) >= 2,
        Some(Tactic::Block) => pairs(start, !mover) > pairs(&next, !mover),
        Some(Tactic::Pair) => pairs(&next, mover) > pairs(start, mover),
        None => !wins(start, mv) && !takes(start, mv),
    };
    let leads_there = match sending {
        Some(Sending::To(board)) => next.playable().eq([board]),
        Some(Sending::Anywhere) => gives_a_free_move(start, mv),
        None => mv.board().is_none() || next.outcome().is_some(),
    };

    mover == start.turn() && is_bound && does_it && leads_there
}
