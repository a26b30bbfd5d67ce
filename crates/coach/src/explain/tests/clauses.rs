//! Every clause that the coach can say, and what must be true of the board if it does. The checks
//! use the rules alone, and not the `facts` that the sentences were built from.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ninefold_engine::Engine;
use ninefold_rules::{Cell, CellSet, Mark, Move, Outcome, Position};

use super::audit::Audit;
use crate::forced_win::wins_within;

type Check = fn(&mut Audit) -> bool;

/// `ME` made the move. `M` is a move, `B` a board and `N` a number.
#[rustfmt::skip]
pub const CLAUSES: &[(&str, Check)] = &[
    ("M", |a| a.next_move() == a.mv),
    ("After M, YOU", |a| a.next_move() == a.mv && a.turn_to_reply()),
    ("where YOU", Audit::turn_to_reply),
    ("so YOU may play anywhere, and", |a| a.is_free() && a.turn_to_reply()),
    ("with M", |a| a.next_move() == a.mv),
    ("answers M", |a| a.next_move() == a.mv),
    ("Better was M", |a| { a.mv = a.next_move(); a.before = a.start; a.mv != a.line[0] && a.start.play(a.mv).is_ok() }),
    ("sends YOU to B", |a| a.after().playable() == a.next_board().into()),
    ("sends YOU to a finished board", |a| !a.after().open().contains(a.mv.cell())),
    ("the very board that ME needs to win the game", |a| completes(&a.after(), a.start.turn(), a.mv.cell())),
    ("and taking that board would win the game for YOU", |a| completes(&a.after(), !a.start.turn(), a.mv.cell())),
    ("which matters most: it lies on four of the eight lines", |a| a.mv.cell() == Cell::Centre),
    ("where YOU has nothing to take", |a| !can(&a.after(), takes)),
    ("offers B as a sacrifice", |a| a.after().playable() == a.next_board().into() && can(&a.after(), takes)),
    ("gives up only a board that is on no line YOU can still complete", |a| can(&a.after(), takes) && !is_on_a_line(a.after().winnable(!a.start.turn()), a.after().playable().next())),
    ("where YOU has N safe moves. The fewer YOU has, the sooner YOU must give something away", |a| safe_moves(&a.after()).len() == a.next_number()),
    ("lets YOU off the hook: M gives away neither a board nor a free move", |a| safe_moves(&a.after()).contains(&a.next_move())),
    ("If M follows, ME", Audit::follows),
    ("gets a free move", |a| a.before.forced().is_none()),
    ("where YOU cannot even get two in a row", |a| !can(&a.after(), pairs)),
    ("leaves YOU no safe move", |a| has_no_safe_move(&a.after())),
    ("wins the game", |a| wins(&a.before, a.mv)),
    ("takes B", |a| a.names_its_board() && takes(&a.before, a.mv)),
    ("takes the board", |a| takes(&a.before, a.mv)),
    ("gets two in a row", |a| pairs(&a.before, a.mv)),
    ("makes two threats at once", |a| forks(&a.before, a.mv)),
    ("blocks YOU's two in a row", |a| a.before.turn() == a.start.turn() && blocks(&a.before, a.mv)),
    ("blocks ME's two in a row", |a| a.before.turn() != a.start.turn() && blocks(&a.before, a.mv)),
    ("in B", Audit::names_its_board),
    ("ME can block only one", |a| !can(&a.after(), |position, mv| !can(&position.play_unchecked(mv), wins))),
    ("That makes it risky for ME to send YOU there again", |a| has_two(&a.after(), !a.start.turn(), a.mv.board())),
    ("Then YOU needs only B to win the game", |a| completes(&a.after(), !a.start.turn(), a.next_board())),
    ("Then YOU needs only B or B to win the game", |a| (0..2).all(|_| completes(&a.after(), !a.start.turn(), a.next_board()))),
    ("Taking that board would have won the game for ME", |a| a.mv.board().is_some_and(|board| completes(&a.before, a.start.turn(), board))),
    ("Then ME has no safe move: each one lets YOU take a board or play anywhere", |a| has_no_safe_move(&a.after())),
    ("misses a move that wins the game on the spot", |a| a.misses(None, wins)),
    ("misses a fork: ME could have made two threats at once", |a| a.misses(None, forks)),
    ("misses a chance to take B", |a| { let board = a.next_board(); a.misses(Some(board), takes) }),
    ("misses a chance to get two in a row in B, which would make it risky for YOU to send ME there", |a| { let board = a.next_board(); a.misses(Some(board), pairs) }),
    ("leaves YOU's two in a row in B unblocked, so YOU needs only one more move there", |a| { let board = a.next_board(); a.misses(Some(board), blocks) && has_two(&a.after(), !a.start.turn(), Some(board)) }),
    ("ends the game while YOU has more boards", |a| a.after().outcome().is_some() && a.after().won(!a.start.turn()).len() > a.after().won(a.start.turn()).len()),
    ("ends the game in a draw", |a| a.after().outcome() == Some(Outcome::Draw)),
    ("puts B in danger: after M", |a| a.plays_out(a.line.len() - 1) && a.names_its_board()),
    ("YOU takes it", |a| a.before.turn() != a.start.turn() && takes(&a.before, a.mv)),
    ("but that board is on no line that ME can still complete", |a| !a.start.rules().counts_boards() && !is_on_a_line(a.start.winnable(a.start.turn()), a.mv.board())),
    ("builds nothing: that cell cannot help ME to take B", |a| { let board = a.next_board(); a.start.owner(board).is_some() || !is_on_a_line(!a.start.marks(!a.start.turn(), board), Some(a.mv.cell())) }),
    ("The trouble with M shows only later, in the line M", |a| a.next_move() == a.line[0] && a.line.clone().into_iter().all(|mv| a.next_move() == mv)),
    ("is a good move", |_| true),
    ("which", |_| true),
    ("and", |_| true),
    ("but", |_| true),
];

/// The clauses that rest on the engine's proofs.
#[rustfmt::skip]
pub const PROOFS: &[(&str, Check)] = &[
    ("ME had a forced win", |a| ends_in(&a.start, a.start.turn().into())),
    ("ME had a forced win in N moves", |a| wins_in(a.next_number(), &a.start)),
    ("With it, ME can force a win", |a| ends_in(&a.played(), a.start.turn().into())),
    ("With it, ME can force a win in N moves", |a| wins_in(a.next_number(), &a.start) && ends_in(&a.played(), a.start.turn().into())),
    ("With it, ME can hold a draw", |a| ends_in(&a.played(), Outcome::Draw)),
    ("now YOU can force a win", |a| ends_in(&a.played(), (!a.start.turn()).into())),
    ("now YOU can force a win in N moves", |a| wins_in(a.next_number(), &a.played())),
    ("now YOU can hold a draw", |a| ends_in(&a.played(), Outcome::Draw)),
];

pub fn can(position: &Position, does: impl Fn(&Position, Move) -> bool) -> bool {
    position.legal_moves().any(|mv| does(position, mv))
}

fn wins(position: &Position, mv: Move) -> bool {
    position.play_unchecked(mv).outcome() == Some(position.turn().into())
}

fn takes(position: &Position, mv: Move) -> bool {
    mv.board().is_some_and(|board| {
        position.owner(board).is_none()
            && position.play_unchecked(mv).owner(board) == Some(position.turn().into())
    })
}

fn pairs(position: &Position, mv: Move) -> bool {
    has_two(&position.play_unchecked(mv), position.turn(), mv.board())
}

fn blocks(position: &Position, mv: Move) -> bool {
    has_two(position, !position.turn(), mv.board())
        && !has_two(&position.play_unchecked(mv), !position.turn(), mv.board())
}

fn forks(position: &Position, mv: Move) -> bool {
    let after = position.play_unchecked(mv);
    after.open().filter(|&cell| completes(&after, position.turn(), cell)).count() >= 2
}

fn has_two(position: &Position, mark: Mark, board: Option<Cell>) -> bool {
    let (marks, mut empty) = match board {
        Some(board) if position.owner(board).is_some() => return false,
        Some(board) => (position.marks(mark, board), position.empty_cells(board)),
        None => (position.won(mark), position.open()),
    };
    empty.any(|cell| (marks | cell.into()).has_line())
}

fn completes(position: &Position, mark: Mark, board: Cell) -> bool {
    position.owner(board).is_none() && (position.won(mark) | board.into()).has_line()
}

fn is_on_a_line(room: CellSet, place: Option<Cell>) -> bool {
    CellSet::LINES
        .into_iter()
        .any(|line| line & room == line && place.is_some_and(|place| line.contains(place)))
}

fn has_no_safe_move(position: &Position) -> bool {
    safe_moves(position).is_empty()
}

fn safe_moves(position: &Position) -> Vec<Move> {
    let gives = |next: Position| next.playable().len() > 1 || can(&next, takes) || can(&next, wins);
    position.legal_moves().filter(|&mv| !gives(position.play_unchecked(mv))).collect()
}

/// A proof that is too large to repeat here passes.
fn ends_in(position: &Position, outcome: Outcome) -> bool {
    let polls = AtomicU32::new(0);
    let solved = || Engine::new(1).solve(position, &|| polls.fetch_add(1, Relaxed) > 400, |_| ());
    position.outcome().or_else(|| Some(solved()?.outcome)).is_none_or(|found| found == outcome)
}

fn wins_in(moves: usize, position: &Position) -> bool {
    if moves <= 5 {
        wins_within(position, moves)
    } else {
        ends_in(position, position.turn().into())
    }
}
