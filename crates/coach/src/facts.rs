//! What can be seen in a position without thinking ahead.

use ninefold_rules::{Cell, CellSet, Mark, Move, Position};

/// The weightiest thing that a move does on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Deed {
    /// It makes two in a row with the third cell empty, in a board where the mover had none.
    Pair,
    /// It leaves the opponent no two in a row in its board.
    Block,
    /// In `classic`, it makes two threats at once.
    Fork,
    Take,
    Win,
}

pub fn deed(at: &Position, play: Move) -> Option<Deed> {
    let (me, after, board) = (at.turn(), at.play_unchecked(play), play.board());
    let count =
        |at: &Position, mark| board.map_or(needs(at, mark), |board| threats(at, mark, board)).len();
    let matters =
        board.is_none_or(|board| useful(at, me).contains(board) || useful(at, !me).contains(board));
    if after.outcome() == Some(me.into()) {
        Some(Deed::Win)
    } else if board.is_some() && after.won(me) != at.won(me) {
        Some(Deed::Take)
    } else if board.is_none() && count(&after, me) >= 2 && count(&after, !me) == 0 {
        Some(Deed::Fork)
    } else if matters && count(at, !me) > 0 && count(&after, !me) == 0 {
        Some(Deed::Block)
    } else {
        (matters && count(at, me) == 0 && count(&after, me) > 0).then_some(Deed::Pair)
    }
}

/// The cells with which a mark would take a board.
pub fn threats(at: &Position, mark: Mark, board: Cell) -> CellSet {
    let cells = at.marks(mark, board).completions() & at.empty_cells(board);
    if at.undecided().contains(board) { cells } else { CellSet::EMPTY }
}

/// The boards, or the cells in `classic`, that would each give a mark three in a row.
pub fn needs(at: &Position, mark: Mark) -> CellSet {
    at.won(mark).completions() & at.undecided() & at.winnable(mark)
}

/// The boards that can still help a mark to win.
pub fn useful(at: &Position, mark: Mark) -> CellSet {
    let winnable = at.winnable(mark);
    if at.rules().counts_boards() { winnable } else { on_lines(winnable) }
}

/// The places of a set that lie on a line within it.
pub fn on_lines(set: CellSet) -> CellSet {
    CellSet::LINES.into_iter().filter(|&line| line & set == line).flatten().collect()
}

/// Whether the side to move has a choice of boards because it was sent to a closed one.
pub fn is_free(at: &Position) -> bool {
    at.rules().is_ultimate() && at.playable().len() > 1
}

/// The first of the moves that do the most, and what it does.
pub fn sharpest(at: &Position) -> Option<(Move, Deed)> {
    let deeds = at.legal_moves().filter_map(|play| Some((play, deed(at, play)?)));
    deeds.min_by_key(|&(_, deed)| std::cmp::Reverse(deed))
}

/// Whether a move leaves the opponent neither a board to take nor a free move.
pub fn is_safe(at: &Position, play: Move) -> bool {
    let after = at.play_unchecked(play);
    !is_free(&after) && sharpest(&after).is_none_or(|(_, deed)| deed < Deed::Take)
}

/// Whether the side to move has a choice of moves, and none of them is safe.
pub fn is_cornered(at: &Position) -> bool {
    at.rules().is_ultimate()
        && at.legal_moves().len() > 1
        && at.legal_moves().all(|play| !is_safe(at, play))
}

/// Each move of a line, with the position that it is played in.
pub fn steps(start: &Position, line: &[Move]) -> impl Iterator<Item = (Position, Move)> {
    line.iter()
        .scan(*start, |at, &play| Some((std::mem::replace(at, at.play_unchecked(play)), play)))
}

/// Whether the side to move can force a win within this many of its own moves.
pub fn wins_within(at: &Position, moves: usize) -> bool {
    // Nearly all the time goes into last moves, and most of those can be ruled out at a glance.
    let may_end =
        at.rules().counts_boards() || !(at.won(at.turn()).completions() & at.playable()).is_empty();
    (moves > 1 || moves == 1 && may_end) && at.legal_moves().any(|play| forces_win(at, play, moves))
}

/// Whether this move wins against every defence, within this many moves counting itself.
pub fn forces_win(at: &Position, play: Move, moves: usize) -> bool {
    let (won, after) = (Some(at.turn().into()), at.play_unchecked(play));
    if after.outcome().is_some() || moves <= 1 {
        return after.outcome() == won;
    }
    let mut defences = after.legal_moves().map(|reply| after.play_unchecked(reply));
    defences.all(|next| next.outcome() == won || wins_within(&next, moves - 1))
}
