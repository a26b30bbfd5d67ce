//! What can be seen in a position without a search.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    big_board::{is_dead, winning_boards},
    forced_win::wins_within,
};

/// What a move does on the spot, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tactic {
    /// It makes two in a row with the third cell empty, in a board where the mover had none.
    Pair,
    /// It leaves the opponent no two in a row in its board.
    Block,
    /// In `classic`, it makes two threats at once.
    Fork,
    /// It takes a board.
    Take,
    /// It wins the game.
    Win,
}

/// The strongest thing that a move does.
pub fn tactic(position: &Position, mv: Move) -> Option<Tactic> {
    let mover = position.turn();
    let after = position.play_unchecked(mv);
    let board = mv.board();

    if after.outcome() == Some(mover.into()) {
        return Some(Tactic::Win);
    }
    if board.is_some() && after.won(mover) != position.won(mover) {
        return Some(Tactic::Take);
    }

    let count_threats = |position: &Position, mark| match board {
        Some(board) => threats(position, mark, board).len(),
        None => winning_boards(position, mark).len(),
    };
    let own_threats = count_threats(&after, mover);
    let opposing_threats = count_threats(&after, !mover);
    if board.is_none() && own_threats >= 2 && opposing_threats == 0 {
        return Some(Tactic::Fork);
    }

    // Two in a row is worth neither making nor blocking in a board that helps no one.
    let helps_no_one = |board| Mark::ALL.into_iter().all(|mark| is_dead(position, mark, board));
    if board.is_some_and(helps_no_one) {
        None
    } else if count_threats(position, !mover) > 0 && opposing_threats == 0 {
        Some(Tactic::Block)
    } else if count_threats(position, mover) == 0 && own_threats > 0 {
        Some(Tactic::Pair)
    } else {
        None
    }
}

/// Whether a move takes a board, or wins the game.
pub fn takes_or_wins(position: &Position, mv: Move) -> bool {
    tactic(position, mv) >= Some(Tactic::Take)
}

/// The cells with which a mark would take a board.
fn threats(position: &Position, mark: Mark, board: Cell) -> CellSet {
    if !position.undecided().contains(board) {
        return CellSet::EMPTY;
    }
    position.marks(mark, board).completions() & position.empty_cells(board)
}

/// Whether a mark has two in a row with which it could take a board.
pub fn threatens(position: &Position, mark: Mark, board: Cell) -> bool {
    !threats(position, mark, board).is_empty()
}

/// Whether the side to move has a choice of boards.
pub fn has_free_move(position: &Position) -> bool {
    position.rules().is_ultimate() && position.playable().len() > 1
}

/// What a move leaves the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Gift {
    FreeMove,
    /// One to take, where they are sent.
    Board,
}

pub fn gift(position: &Position, mv: Move) -> Option<Gift> {
    let after = position.play_unchecked(mv);
    if has_free_move(&after) {
        Some(Gift::FreeMove)
    } else {
        can_take(&after).then_some(Gift::Board)
    }
}

pub fn is_safe(position: &Position, mv: Move) -> bool {
    gift(position, mv).is_none()
}

/// Whether the side to move can take a board, or win the game.
pub fn can_take(position: &Position) -> bool {
    position.legal_moves().any(|mv| takes_or_wins(position, mv))
}

pub fn safe_moves(position: &Position) -> impl Iterator<Item = Move> {
    position.legal_moves().filter(|&mv| is_safe(position, mv))
}

/// Zugzwang: the side to move has a choice of moves, and none of them is safe.
pub fn has_no_safe_move(position: &Position) -> bool {
    position.rules().is_ultimate()
        && position.legal_moves().len() > 1
        && safe_moves(position).next().is_none()
}

/// Whether the opponent can answer a move with a win.
pub fn loses_at_once(position: &Position, mv: Move) -> bool {
    wins_within(&position.play_unchecked(mv), 1)
}
