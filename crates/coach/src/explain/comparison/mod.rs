//! Finds why a move is worse than another. A reason counts only if it holds of the move that was
//! played and not of the better one.

mod boards;
mod cells;
mod endings;
mod sending;

use ninefold_rules::{Cell, Mark, Position};

use super::{Explanation, Line, Point, Reason, USUAL_LINE_LENGTH, line::Event};
use crate::{Stake, Variation};

/// A win within so many plies is plainer than whatever happens on the way to it.
const SOON: usize = 6;
/// A longer way to a win is too much to follow.
const LATER: usize = 12;

/// The least that must be at stake in a board for a reason to count.
type AtStake = Option<Stake>;
const A_LINE: AtStake = Some(Stake::MoversLine);
const ANYTHING: AtStake = None;

/// Two lines from one position. Its methods are the reasons: each explains the move played, or
/// gives none if it does not hold.
pub struct Comparison<'a> {
    played: Line<'a>,
    best: Line<'a>,
    mover: Mark,
    opponent: Mark,
}

impl<'a> Comparison<'a> {
    pub fn new(position: &'a Position, played: &'a Variation, best: &'a Variation) -> Self {
        Self {
            played: Line::new(position, played),
            best: Line::new(position, best),
            mover: position.turn(),
            opponent: !position.turn(),
        }
    }

    /// Of the reasons that hold, the one that a player sees most easily.
    pub fn plainest_reason(&self) -> Explanation {
        let reason = self.misses_a_win().or_else(|| self.ends_the_game());
        let reason = reason.or_else(|| self.allows_a_win()).or_else(|| {
            if self.played.start.rules().is_ultimate() {
                self.reason_in_ultimate()
            } else {
                self.allows_a_fork().or_else(|| self.misses_a_fork())
            }
        });

        reason.unwrap_or_else(|| self.fault(Reason::Unexplained, USUAL_LINE_LENGTH))
    }

    fn reason_in_ultimate(&self) -> Option<Explanation> {
        self.misses_a_forced_win(SOON)
            .or_else(|| self.gives_a_board())
            .or_else(|| self.gives_a_free_move())
            .or_else(|| self.misses_a_board())
            .or_else(|| self.misses_a_block(A_LINE))
            .or_else(|| self.is_forced_to_send(SOON))
            .or_else(|| self.takes_a_dead_board())
            .or_else(|| self.runs_out_of_safe_moves())
            .or_else(|| self.misses_a_trap())
            .or_else(|| self.is_timid().then(|| self.reason_to_be_bold()))
            .or_else(|| self.allows_a_block(A_LINE))
            .or_else(|| self.allows_a_pair(A_LINE))
            .or_else(|| self.is_forced_to_send(LATER))
            .or_else(|| self.misses_a_forced_win(LATER))
            .or_else(|| self.loses_a_board_later(SOON))
            .or_else(|| self.gives_a_free_move_later())
            .or_else(|| self.misses_a_pair(A_LINE))
            .or_else(|| self.sends_to_a_shared_board())
            .or_else(|| self.sends_to_a_key_board())
            .or_else(|| self.misses_a_dead_board())
            .or_else(|| self.misses_a_block(ANYTHING))
            .or_else(|| self.allows_a_pair(ANYTHING))
            .or_else(|| self.allows_a_block(ANYTHING))
            .or_else(|| self.misses_a_pair(ANYTHING))
            .or_else(|| self.loses_a_board_later(LATER))
            .or_else(|| self.sends_to_a_head_start())
            .or_else(|| self.allows_a_pair_later())
            .or_else(|| self.misses_a_board_later())
            .or_else(|| self.wastes_a_mark())
            .or_else(|| self.leaves_many_safe_moves())
    }

    /// The better move gives something away, so only a great loss or what it gains can be the reason.
    fn reason_to_be_bold(&self) -> Explanation {
        self.is_forced_to_send(LATER)
            .or_else(|| self.misses_a_forced_win(LATER))
            .or_else(|| self.misses_a_bait())
            .or_else(|| self.misses_a_dead_board())
            .or_else(|| self.misses_a_board_later())
            .unwrap_or_else(|| self.plays_too_safe())
    }

    /// A reason that so many moves of the played line show.
    fn fault(&self, reason: Reason, plies: usize) -> Explanation {
        self.played.showing(Point::Fault(reason), plies)
    }

    /// A reason that the played line shows, up to a move of the opponent's.
    fn suffered(&self, reason: Reason, Event { mv, plies }: Event) -> Explanation {
        self.fault(reason, plies).about(mv.board()).turning_on(self.opponent, mv)
    }

    /// A reason that the best line shows, up to one of its moves.
    fn missed(&self, reason: Reason, event: Event) -> Explanation {
        let better_line = self.best.first(event.plies).to_vec();
        Explanation { better_line, ..self.fault(reason, 2).about(event.mv.board()) }
    }

    /// A reason that is about the opponent's reply, and its board.
    fn fault_of_the_reply(&self, reason: Reason) -> Option<Explanation> {
        Some(self.suffered(reason, Event { mv: self.played.reply?, plies: 2 }))
    }

    /// A reason that is about the best move's cell, and a line of this mark's through it.
    fn overlooked(&self, reason: Reason, mark: Mark) -> Explanation {
        self.fault(reason, 1).about(self.best.mv.board()).turning_on(mark, self.best.mv)
    }

    /// What is at stake in a board after the first move of a line.
    fn stake(&self, line: &Line, board: Cell) -> Option<Stake> {
        Stake::of(&line.after, self.mover, board)
    }
}
