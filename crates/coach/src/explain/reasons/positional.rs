//! Reasons that are about where a move sends the opponent, and the safe moves that each side has.

use ninefold_rules::{Cell, Move, Position};

use super::Comparison;
use crate::{
    explain::{Explanation, phrases},
    facts,
};

/// A smaller difference in the opponent's safe moves is no reason.
const MIN_EXTRA_SAFE_MOVES: usize = 2;

impl Comparison<'_> {
    pub(super) fn gives_a_free_move(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        if !facts::has_free_move(&played.after) || facts::has_free_move(&best.after) {
            return None;
        }

        let finished_board = played.mv.cell();
        Some(self.about_the_exchange(played.reply?, Some(finished_board)))
    }

    pub(super) fn runs_out_of_safe_moves(&self) -> Option<Explanation> {
        let Self { played, best, mover, opponent, .. } = self;
        let next = played.after_reply()?;
        let best_runs_out = best.after_reply().is_some_and(|next| facts::has_no_safe_move(&next));
        if !facts::has_no_safe_move(&next) || best_runs_out {
            return None;
        }

        let consequence = format!(
            "Then {mover} has no safe move: each one lets {opponent} take a board or play anywhere."
        );
        Some(self.about_the_exchange(played.reply?, next.forced()).followed_by(Some(consequence)))
    }

    /// The best move would have left the opponent none.
    pub(super) fn allows_a_safe_move(&self) -> Option<Explanation> {
        let Self { played, best, opponent, .. } = self;
        if !facts::has_no_safe_move(&best.after) {
            return None;
        }

        let expected_escape = played.reply.filter(|&reply| facts::is_safe(&played.after, reply));
        let escape = expected_escape.or_else(|| facts::safe_moves(&played.after).next())?;

        let text = format!(
            "{} lets {opponent} off the hook: {escape} gives away neither a board nor a free move.",
            played.mv
        );
        Some(Explanation::new(text, &[played.mv, escape], escape.board()))
    }

    pub(super) fn sends_to_a_key_board(&self) -> Option<Explanation> {
        let Self { position, played, best, mover, opponent } = self;
        let after = &played.after;
        let board = after.forced()?;
        if !after.undecided().contains(board) || best.after.playable().contains(board) {
            return None;
        }

        let mark = position.turn();
        let why = if facts::winning_boards(after, !mark).contains(board) {
            format!("and taking that board would win the game for {opponent}")
        } else if facts::winning_boards(after, mark).contains(board) {
            format!("the very board that {mover} needs to win the game")
        } else if board == Cell::Centre && facts::useful_boards(after, !mark).contains(board) {
            "which matters most: it lies on four of the eight lines".into()
        } else {
            return None;
        };

        let text = format!("{} {}, {why}.", played.mv, phrases::sends(after)?);
        Some(self.about_the_move(text, Some(board)))
    }

    pub(super) fn wastes_a_mark(&self) -> Option<Explanation> {
        let Self { position, played, best, mover, .. } = self;
        let board = played.mv.board()?;
        let is_wasted = played.tactic.is_none() && !can_help_to_take_its_board(position, played.mv);
        if !is_wasted || !can_help_to_take_its_board(position, best.mv) {
            return None;
        }

        let text = format!(
            "{} builds nothing: that cell cannot help {mover} to take {}.",
            played.mv,
            phrases::board(board),
        );
        Some(self.about_the_move(text, Some(board)))
    }

    pub(super) fn leaves_many_safe_moves(&self) -> Option<Explanation> {
        let Self { played, best, opponent, .. } = self;
        let board = played.after.forced()?;
        let count = facts::safe_moves(&played.after).count();
        if count < facts::safe_moves(&best.after).count() + MIN_EXTRA_SAFE_MOVES {
            return None;
        }

        let text = format!(
            "{} {}, where {opponent} has {count} safe moves. The fewer {opponent} has, the sooner \
            {opponent} must give something away.",
            played.mv,
            phrases::sends(&played.after)?,
        );
        Some(self.about_the_move(text, Some(board)))
    }
}

/// Whether a move's cell lies on a line that the opponent has not blocked, in an undecided board.
fn can_help_to_take_its_board(position: &Position, mv: Move) -> bool {
    let Some(board) = mv.board() else { return false };
    let unblocked = !position.marks(!position.turn(), board);

    position.undecided().contains(board) && facts::on_lines(unblocked).contains(mv.cell())
}
