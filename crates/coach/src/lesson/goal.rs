//! What a step asks for, and the answer to each move that can be tried.

use ninefold_rules::{Cell, Move, Position};

use crate::{
    Explanation,
    explain::phrases,
    facts::{self, Tactic},
    forced_win::{forces_win, wins_at_once, wins_within},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Send the opponent to this board.
    Send(Cell),
    /// Take this board.
    Take(Cell),
    /// Block the opponent's two in a row.
    Block,
    /// Give away neither a board nor a free move.
    Safe,
    /// Leave the opponent no safe move.
    Zugzwang,
    /// Leave the opponent no forced win within this many moves.
    Hold(usize),
    /// Force a win within this many moves.
    Win(usize),
}

impl Goal {
    pub fn is_met(self, position: &Position, mv: Move) -> bool {
        let after = position.play_unchecked(mv);

        match self {
            Self::Send(board) => after.forced() == Some(board),
            Self::Take(board) => mv.board() == Some(board) && facts::takes_or_wins(position, mv),
            Self::Block => facts::tactic(position, mv) == Some(Tactic::Block),
            Self::Safe => facts::is_safe(position, mv),
            Self::Zugzwang => facts::has_no_safe_move(&after),
            Self::Hold(moves) => !wins_within(&after, moves),
            Self::Win(moves) => forces_win(position, mv, moves),
        }
    }

    /// A move that meets the goal, and for a win the longest defence and the finish.
    pub fn example_line(self, start: &Position, first: Move) -> Vec<Move> {
        let mut line = vec![first];
        let Self::Win(moves) = self else { return line };

        let mut position = start.play_unchecked(first);
        for moves_left in (1..moves).rev() {
            let Some(reply) = longest_defence(&position, moves_left) else { break };
            position.advance(reply);

            let winner = position.legal_moves().find(|&mv| forces_win(&position, mv, moves_left));
            let Some(mv) = winner else { break };
            position.advance(mv);

            line.extend([reply, mv]);
        }
        line
    }

    /// Why a move misses the goal.
    pub fn explain_miss(self, position: &Position, mv: Move) -> Explanation {
        let (learner, opponent) = phrases::sides(position);
        let after = position.play_unchecked(mv);

        match self {
            Self::Send(board) => sent_elsewhere(&after, mv, board),
            Self::Take(board) => shortfall(position, mv, &why_not_taken(position, mv, board)),
            Self::Block => {
                shortfall(position, mv, &format!("leaves {opponent}'s two in a row unblocked"))
            }
            Self::Win(1) => shortfall(position, mv, "does not win the game"),
            Self::Safe => refutation(position, mv, after.legal_moves(), None),
            Self::Zugzwang => {
                let result = format!("That gives {learner} neither a board nor a free move.");
                refutation(position, mv, facts::safe_moves(&after), Some(result))
            }
            Self::Hold(moves) => {
                let wins = after.legal_moves().filter(|&reply| forces_win(&after, reply, moves));
                let result = format!("From there, {opponent} can force a win.");
                refutation(position, mv, wins, Some(result))
            }
            Self::Win(moves) => {
                let holds = |&reply: &Move| !wins_within(&after.play_unchecked(reply), moves - 1);
                let result = match moves - 1 {
                    1 => format!("Then {learner} cannot win with the next move."),
                    left => format!("Then {learner} cannot force a win within {left} more moves."),
                };
                refutation(position, mv, after.legal_moves().filter(holds), Some(result))
            }
        }
    }
}

/// A reply that makes the winner use all of the moves left; of those, the strongest.
fn longest_defence(position: &Position, moves_left: usize) -> Option<Move> {
    position.legal_moves().max_by_key(|&reply| {
        let holds_out = !wins_within(&position.play_unchecked(reply), moves_left - 1);
        (holds_out, facts::tactic(position, reply))
    })
}

fn sent_elsewhere(after: &Position, mv: Move, target: Cell) -> Explanation {
    let text = format!(
        "{mv} is a {} cell, so it {}. Try a {} cell.",
        phrases::place(mv.cell()),
        phrases::sends(after).unwrap_or_default(),
        phrases::place(target),
    );
    Explanation::new(text, &[mv], Some(mv.cell()))
}

fn why_not_taken(position: &Position, mv: Move, target: Cell) -> String {
    let useful = facts::useful_boards(position, position.turn());

    if !facts::takes_or_wins(position, mv) {
        "does not make three in a row".into()
    } else if mv.board().is_some_and(|board| !useful.contains(board)) {
        let learner = phrases::letter(position.turn());
        format!("that board is on no line that {learner} can still complete")
    } else {
        format!("leaves {} untaken", phrases::board(target))
    }
}

/// Gives a move credit for what it does, and then says what it lacks.
fn shortfall(position: &Position, mv: Move, lack: &str) -> Explanation {
    let text = match phrases::tactic(position, mv) {
        Some(tactic) => format!("{mv} {tactic}, but {lack}."),
        None => format!("{mv} {lack}."),
    };
    Explanation::new(text, &[mv], mv.board())
}

/// Shows the strongest of the replies that refute a move, and then its result.
fn refutation(
    position: &Position,
    mv: Move,
    replies: impl Iterator<Item = Move>,
    result: Option<String>,
) -> Explanation {
    let after = position.play_unchecked(mv);
    let Some(reply) = replies.max_by_key(|&reply| facts::tactic(&after, reply)) else {
        return shortfall(position, mv, "that is not what is asked here");
    };

    let text = phrases::exchange(position, mv, reply);
    let explanation = Explanation::new(text, &[mv, reply], reply.board());
    if wins_at_once(&after, reply) { explanation } else { explanation.followed_by(result) }
}
