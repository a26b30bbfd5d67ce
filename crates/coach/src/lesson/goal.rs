//! What a step asks for, and the answer to each move that can be tried.

use ninefold_rules::{Cell, Move, Position};

use crate::{
    Explanation,
    explain::phrases,
    facts::{self, Deed},
    letter,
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
    Corner,
    /// Leave the opponent no forced win within this many moves.
    Hold(usize),
    /// Force a win within this many moves.
    Win(usize),
}

impl Goal {
    pub fn is_met(self, at: &Position, play: Move) -> bool {
        let after = at.play_unchecked(play);
        match self {
            Self::Send(board) => after.forced() == Some(board),
            Self::Take(board) => {
                play.board() == Some(board) && facts::deed(at, play) >= Some(Deed::Take)
            }
            Self::Block => facts::deed(at, play) == Some(Deed::Block),
            Self::Safe => facts::is_safe(at, play),
            Self::Corner => facts::is_cornered(&after),
            Self::Hold(moves) => !facts::wins_within(&after, moves),
            Self::Win(moves) => facts::forces_win(at, play, moves),
        }
    }

    /// A move that meets the goal, and for a win the stubbornest defence and the finish.
    pub fn proof(self, at: &Position, play: Move) -> Vec<Move> {
        let (mut line, mut at) = (vec![play], at.play_unchecked(play));
        let Self::Win(moves) = self else { return line };
        for left in (1..moves).rev() {
            let stubbornness = |&reply: &Move| {
                (!facts::wins_within(&at.play_unchecked(reply), left - 1), facts::deed(&at, reply))
            };
            let Some(reply) = at.legal_moves().max_by_key(stubbornness) else { break };
            at.advance(reply);
            let Some(play) = at.legal_moves().find(|&play| facts::forces_win(&at, play, left))
            else {
                break;
            };
            at.advance(play);
            line.extend([reply, play]);
        }
        line
    }

    /// Why a move misses the goal.
    pub fn objection(self, at: &Position, play: Move) -> Explanation {
        let (after, me, you) = (at.play_unchecked(play), letter(at.turn()), letter(!at.turn()));
        let alone = |text: String, board| Explanation::new(text, &[play], board);
        let but = |rest: &str| match phrases::deed(at, play, false) {
            Some(deed) => alone(format!("{play} {deed}, but {rest}."), play.board()),
            None => alone(format!("{play} {rest}."), play.board()),
        };
        // The sharpest of the replies that show the fault.
        let answered = |shows: &dyn Fn(Move) -> bool, sequel: &str| {
            let reply = after
                .legal_moves()
                .filter(|&reply| shows(reply))
                .max_by_key(|&reply| facts::deed(&after, reply));
            let Some(reply) = reply else { return but("that is not what is asked here") };
            let sequel = if facts::deed(&after, reply) == Some(Deed::Win) { "" } else { sequel };
            Explanation::new(
                phrases::exchange(at, play, reply) + sequel,
                &[play, reply],
                reply.board(),
            )
        };
        match self {
            Self::Send(board) => {
                let (cell, sends) =
                    (play.cell().name(), phrases::sends(&after).unwrap_or_default());
                alone(
                    format!("{play} is a {cell} cell, so it {sends}. Try a {} cell.", board.name()),
                    Some(play.cell()),
                )
            }
            Self::Take(_) if facts::deed(at, play) < Some(Deed::Take) => {
                but("does not make three in a row")
            }
            Self::Take(_)
                if play
                    .board()
                    .is_some_and(|board| !facts::useful(at, at.turn()).contains(board)) =>
            {
                but(&format!("that board is on no line that {me} can still complete"))
            }
            Self::Take(board) => but(&format!("leaves {} untaken", phrases::board(board))),
            Self::Block => but(&format!("leaves {you}'s two in a row unblocked")),
            Self::Safe => answered(&|_| true, ""),
            Self::Corner => answered(
                &|reply| facts::is_safe(&after, reply),
                &format!(" That gives {me} neither a board nor a free move."),
            ),
            Self::Hold(moves) => answered(
                &|reply| facts::forces_win(&after, reply, moves),
                &format!(" From there, {you} can force a win."),
            ),
            Self::Win(1) => but("does not win the game"),
            Self::Win(moves) => {
                let win = if moves == 2 {
                    "win with the next move".into()
                } else {
                    format!("force a win within {} more moves", moves - 1)
                };
                answered(
                    &|reply| !facts::wins_within(&after.play_unchecked(reply), moves - 1),
                    &format!(" Then {me} cannot {win}."),
                )
            }
        }
    }
}
