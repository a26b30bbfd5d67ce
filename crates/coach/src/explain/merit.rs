//! What is good about a move.

use ninefold_rules::{Cell, Move};
use strum::{IntoStaticStr, VariantArray};

use super::{Explanation, Line, Point};
use crate::{
    Proof,
    big_board::is_dead,
    facts::{self, Tactic},
};

/// A forced win is a move's merit if it takes no more plies than this.
const LONGEST_SQUEEZE: usize = 9;
/// A board that is given up must be repaid within so many.
const LONGEST_SACRIFICE: usize = 5;

/// From the least to the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Merit {
    /// The engine likes it, and there is nothing more to say.
    Sound,
    OnlyMove,
    /// The game is lost with best play, so no move has a merit but to go on.
    PlaysOn,
    /// It takes a centre cell, which lies on four lines.
    Centre,
    /// It sends the opponent to a board where they cannot take anything.
    Safe,
    /// It sends the opponent to a board where they have no mark.
    SendsToFreshBoard,
    /// It sends the opponent to a board that is on no live line of theirs.
    SendsToDeadBoard,
    /// It lets the opponent take a board or play anywhere, as the best move must or should.
    PaysThePrice,
    Pair,
    Blocks,
    Takes,
    /// Every other move gives away a board or a free move.
    OnlySafeMove,
    /// It leaves the opponent no safe move.
    Trap,
    /// It offers a board, which the opponent cannot take without giving something back.
    Bait,
    /// It gives up a board, and soon wins one.
    Sacrifice,
    /// Every other move lets the opponent win at once.
    OnlyDefence,
    Fork,
    /// It soon leaves the opponent only moves that lose at once.
    ForcesWin,
    Wins,
}

pub(super) fn greatest(line: &Line) -> Explanation {
    if line.value.is(Proof::Loss) && line.start.legal_moves().len() > 1 {
        return merit(line, Merit::PlaysOn, 1);
    }
    tactical(line).or_else(|| giving(line)).unwrap_or_else(|| quiet(line))
}

/// What the move wins, stops or builds.
fn tactical(line: &Line) -> Option<Explanation> {
    let Line { start, mv, mover, tactic, .. } = *line;
    let in_its_board = |kind, mark| merit(line, kind, 1).about(mv.board()).turning_on(mark, mv);
    let squeeze = line.squeeze_by(mover).filter(|win| win.plies <= LONGEST_SQUEEZE);
    let is_a_forlorn_hope = facts::can_take(&line.after) && line.value.chances < 50.0;

    if tactic == Some(Tactic::Win) {
        Some(in_its_board(Merit::Wins, mover))
    } else if start.legal_moves().len() == 1 {
        Some(merit(line, Merit::OnlyMove, 1))
    } else if let Some(win) = squeeze.filter(|_| line.value.is(Proof::Win)) {
        Some(merit(line, Merit::ForcesWin, win.plies).about(win.mv.board()))
    } else if tactic == Some(Tactic::Fork) {
        Some(in_its_board(Merit::Fork, mover))
    } else if mv.board().is_some() && is_alone(line, |mv| !facts::loses_at_once(start, mv)) {
        Some(merit(line, Merit::OnlyDefence, 1))
    } else if tactic == Some(Tactic::Take) {
        Some(in_its_board(Merit::Takes, mover))
    } else if facts::has_no_safe_move(&line.after) && !is_a_forlorn_hope {
        Some(merit(line, Merit::Trap, 3))
    } else if tactic == Some(Tactic::Block) {
        Some(in_its_board(Merit::Blocks, !mover))
    } else {
        None
    }
}

/// For a move that gives something away.
fn giving(line: &Line) -> Option<Explanation> {
    let Line { mv, mover, .. } = *line;
    if mv.board().is_none() || line.is_safe() {
        return None;
    }

    let dead_target = line.after.forced().filter(|&board| is_dead(&line.after, !mover, board));
    let prize = line
        .events(mover, Tactic::Take)
        .find(|take| take.plies <= LONGEST_SACRIFICE)
        .filter(|_| line.gift().is_some());

    Some(if dead_target.is_some() {
        merit(line, Merit::SendsToDeadBoard, 2).about(dead_target)
    } else if let Some(take) = prize {
        merit(line, Merit::Sacrifice, take.plies).about(take.mv.board())
    } else if let Some(take) = line.bait() {
        merit(line, Merit::Bait, 1).about(line.offer()).turning_on(!mover, take)
    } else {
        merit(line, Merit::PaysThePrice, 1).about(line.offer())
    })
}

fn quiet(line: &Line) -> Explanation {
    let Line { start, mv, mover, after, .. } = *line;
    let has_a_threat = after.undecided().any(|board| facts::threatens(&after, !mover, board));

    if mv.board().is_some() && is_alone(line, |mv| facts::is_safe(start, mv)) {
        merit(line, Merit::OnlySafeMove, 1)
    } else if line.tactic == Some(Tactic::Pair) {
        merit(line, Merit::Pair, 1).about(mv.board()).turning_on(mover, mv)
    } else if let Some(harmless) = harmless_sending(line) {
        harmless
    } else if after.forced().is_some() && has_a_threat {
        merit(line, Merit::Safe, 1).about(after.forced())
    } else if mv.cell() == Cell::Centre {
        merit(line, Merit::Centre, 1)
    } else {
        merit(line, Merit::Sound, 1)
    }
}

/// For a move that sends the opponent to where they can do little.
pub(super) fn harmless_sending(line: &Line) -> Option<Explanation> {
    let Line { mover, after, .. } = *line;
    let target = after.forced()?;
    let has_a_mark = |board| !after.marks(!mover, board).is_empty();

    let kind = if is_dead(&after, !mover, target) {
        Merit::SendsToDeadBoard
    } else if !has_a_mark(target) && after.open().any(has_a_mark) {
        Merit::SendsToFreshBoard
    } else {
        return None;
    };
    Some(merit(line, kind, 1).about(Some(target)))
}

fn merit(line: &Line, merit: Merit, plies: usize) -> Explanation {
    line.showing(Point::Merit(merit), plies)
}

/// Whether something holds of a line's first move, and of no other.
fn is_alone(line: &Line, holds: impl Fn(Move) -> bool) -> bool {
    line.start.legal_moves().all(|mv| holds(mv) == (mv == line.mv))
}
