//! The reasons why a move is worse than another. A reason counts only if it holds of the move
//! that was played and not of the better one.

mod positional;
mod tactical;

use ninefold_rules::{Cell, Move, Position};

use super::{Explanation, phrases};
use crate::{
    facts::{self, Tactic},
    variation::final_position,
};

/// Of the reasons that hold, the one that a player sees most easily.
pub fn plainest(position: &Position, played: &[Move], best: &[Move]) -> Option<Explanation> {
    let (mover, opponent) = phrases::sides(position);
    let comparison = Comparison {
        position,
        played: Line::new(position, played),
        best: Line::new(position, best),
        mover,
        opponent,
    };

    comparison
        .misses(Tactic::Win)
        .or_else(|| comparison.ends_the_game())
        .or_else(|| comparison.allows(Tactic::Win))
        .or_else(|| comparison.allows(Tactic::Take))
        .or_else(|| comparison.allows(Tactic::Fork))
        .or_else(|| comparison.misses(Tactic::Take))
        .or_else(|| comparison.misses(Tactic::Fork))
        .or_else(|| comparison.gives_a_free_move())
        .or_else(|| comparison.runs_out_of_safe_moves())
        .or_else(|| comparison.allows_a_safe_move())
        .or_else(|| comparison.loses_a_board_later())
        .or_else(|| comparison.takes_a_useless_board())
        .or_else(|| comparison.misses(Tactic::Block))
        .or_else(|| comparison.allows(Tactic::Pair))
        .or_else(|| comparison.allows(Tactic::Block))
        .or_else(|| comparison.sends_to_a_key_board())
        .or_else(|| comparison.misses(Tactic::Pair))
        .or_else(|| comparison.wastes_a_mark())
        .or_else(|| comparison.leaves_many_safe_moves())
}

/// Two lines from one position. Its methods are the reasons: each explains the move played, or
/// gives none if it does not hold.
struct Comparison<'a> {
    position: &'a Position,
    played: Line<'a>,
    best: Line<'a>,
    mover: char,
    opponent: char,
}

impl Comparison<'_> {
    /// Words about the move played alone.
    fn about_the_move(&self, text: String, board: Option<Cell>) -> Explanation {
        Explanation::new(text, &[self.played.mv], board)
    }

    /// The move played and its reply, told as an exchange.
    fn about_the_exchange(&self, reply: Move, board: Option<Cell>) -> Explanation {
        let text = phrases::exchange(self.position, self.played.mv, reply);
        Explanation::new(text, &[self.played.mv, reply], board)
    }
}

/// A line of play, and what its first two moves do.
struct Line<'a> {
    moves: &'a [Move],
    /// The first move.
    mv: Move,
    tactic: Option<Tactic>,
    /// The position after the first move.
    after: Position,
    reply: Option<Move>,
    reply_tactic: Option<Tactic>,
    /// The position after the last move.
    end: Position,
}

impl<'a> Line<'a> {
    fn new(start: &Position, moves: &'a [Move]) -> Self {
        let mv = moves[0];
        let after = start.play_unchecked(mv);
        let reply = moves.get(1).copied();

        Self {
            moves,
            mv,
            tactic: facts::tactic(start, mv),
            after,
            reply,
            reply_tactic: reply.and_then(|reply| facts::tactic(&after, reply)),
            end: final_position(start, moves),
        }
    }

    /// The position when the mover is to move again.
    fn after_reply(&self) -> Option<Position> {
        self.reply.map(|reply| self.after.play_unchecked(reply))
    }
}
