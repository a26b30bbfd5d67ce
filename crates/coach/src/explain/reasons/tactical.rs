//! Reasons that are about a win, a board or two in a row, missed or given away.

use ninefold_rules::{Mark, Move, Position};

use super::Comparison;
use crate::{
    explain::{Explanation, phrases},
    facts::{self, Tactic},
    variation::replay,
};

impl Comparison<'_> {
    /// The best move has this tactic, and the move played has only a weaker one.
    pub(super) fn misses(&self, tactic: Tactic) -> Option<Explanation> {
        let Self { played, best, mover, opponent, .. } = self;
        if best.tactic != Some(tactic) || played.tactic >= Some(tactic) {
            return None;
        }

        let mv = played.mv;
        let text = match (tactic, best.mv.board().map(phrases::board)) {
            (Tactic::Win, _) => format!("{mv} misses a move that wins the game on the spot."),
            (Tactic::Fork, _) => {
                format!("{mv} misses a fork: {mover} could have made two threats at once.")
            }
            (Tactic::Take, Some(board)) => format!("{mv} misses a chance to take {board}."),
            (Tactic::Block, Some(board)) => format!(
                "{mv} leaves {opponent}'s two in a row in {board} unblocked, so {opponent} needs \
                only one more move there."
            ),
            (Tactic::Pair, Some(board)) => format!(
                "{mv} misses a chance to get two in a row in {board}, which would make it risky \
                for {opponent} to send {mover} there."
            ),
            // These three speak of small boards, and `classic` has none.
            (Tactic::Take | Tactic::Block | Tactic::Pair, None) => return None,
        };

        let explanation = self.about_the_move(text, best.mv.board());
        Some(Explanation { names_the_board: tactic != Tactic::Win, ..explanation })
    }

    /// The reply has this tactic, and after the best move it would do less.
    pub(super) fn allows(&self, tactic: Tactic) -> Option<Explanation> {
        let Self { played, best, mover, opponent, .. } = self;
        let reply = played.reply?;
        if played.reply_tactic != Some(tactic) {
            return None;
        }

        let best_allows_less = best.reply_tactic < Some(tactic);
        let holds = if tactic == Tactic::Take {
            // Boards differ in worth, so it is a reason even if the best move gives up another.
            let is_another_board = best.reply?.board() != reply.board();
            best_allows_less || (best.reply_tactic == Some(tactic) && is_another_board)
        } else {
            best_allows_less
        };
        if !holds {
            return None;
        }

        let consequence = match tactic {
            Tactic::Take => phrases::stakes(&played.after, reply),
            Tactic::Fork => Some(format!("{mover} can block only one.")),
            Tactic::Pair if reply.board().is_some() => {
                Some(format!("That makes it risky for {mover} to send {opponent} there again."))
            }
            _ => None,
        };
        Some(self.about_the_exchange(reply, reply.board()).followed_by(consequence))
    }

    pub(super) fn ends_the_game(&self) -> Option<Explanation> {
        let Self { played, opponent, .. } = self;

        // A mistake does not win, so a winner is the opponent, on the count of boards.
        let text = match played.after.outcome()?.winner() {
            Some(_) => format!("{} ends the game while {opponent} has more boards.", played.mv),
            None => format!("{} ends the game in a draw.", played.mv),
        };
        Some(self.about_the_move(text, None))
    }

    /// Past the first reply, the opponent takes a board that the best line keeps.
    pub(super) fn loses_a_board_later(&self) -> Option<Explanation> {
        let Self { position, played, best, opponent, .. } = self;
        let mark = position.turn();
        if lead_in_boards(&played.end, mark) >= lead_in_boards(&best.end, mark) {
            return None;
        }

        let lost_anyway = best.end.won(!mark);
        let is_a_needless_loss = |before: &Position, reply: Move| {
            facts::takes_or_wins(before, reply)
                && reply.board().is_some_and(|board| !lost_anyway.contains(board))
        };
        let mut later_replies = replay(position, played.moves).enumerate().skip(3).step_by(2);
        let (ply, (before, take)) =
            later_replies.find(|(_, (before, reply))| is_a_needless_loss(before, *reply))?;

        let text = format!(
            "{} puts {} in danger: after {}, {opponent} takes it with {take}.",
            played.mv,
            phrases::board(take.board()?),
            phrases::moves(&played.moves[1..ply]),
        );
        let explanation = Explanation::new(text, &played.moves[..=ply], take.board());
        Some(explanation.followed_by(phrases::stakes(&before, take)))
    }

    pub(super) fn takes_a_useless_board(&self) -> Option<Explanation> {
        let Self { position, played, mover, .. } = self;
        let board = played.mv.board()?;
        let is_useful = facts::useful_boards(position, position.turn()).contains(board);
        if played.tactic != Some(Tactic::Take) || is_useful {
            return None;
        }

        let text = format!(
            "{} takes {}, but that board is on no line that {mover} can still complete.",
            played.mv,
            phrases::board(board),
        );
        Some(self.about_the_move(text, Some(board)))
    }
}

fn lead_in_boards(position: &Position, mark: Mark) -> isize {
    position.won(mark).len() as isize - position.won(!mark).len() as isize
}
