//! An exhaustive search for a win in N moves. The engine's search prunes, so it can prove a win,
//! but not that there is no quicker one.

use ninefold_rules::{Move, Position};

/// Whether a move ends the game with a win for its side.
pub fn wins_at_once(position: &Position, mv: Move) -> bool {
    position.play_unchecked(mv).outcome() == Some(position.turn().into())
}

/// Whether the side to move can force a win within this many of its own moves.
pub fn wins_within(position: &Position, moves: usize) -> bool {
    if moves == 0 || (moves == 1 && !may_win_at_once(position)) {
        return false;
    }
    position.legal_moves().any(|mv| forces_win(position, mv, moves))
}

/// Whether this move wins against every defence, within this many moves counting itself.
pub fn forces_win(position: &Position, mv: Move, moves: usize) -> bool {
    let win = Some(position.turn().into());
    let after = position.play_unchecked(mv);
    if after.outcome().is_some() || moves <= 1 {
        return after.outcome() == win;
    }

    let mut defences = after.legal_moves().map(|reply| after.play_unchecked(reply));
    defences.all(|next| next.outcome() == win || wins_within(&next, moves - 1))
}

/// Nearly all the time goes into last moves, and this rules most of them out without playing them.
fn may_win_at_once(position: &Position) -> bool {
    let completing_boards = position.won(position.turn()).completions() & position.playable();
    position.rules().counts_boards() || !completing_boards.is_empty()
}
