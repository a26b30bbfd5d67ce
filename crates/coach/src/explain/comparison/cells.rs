//! Reasons that are about two in a row within a small board.

use ninefold_rules::{CellSet, Move, Position};

use super::{AtStake, Comparison};
use crate::{
    explain::{Explanation, Reason},
    facts::{self, Tactic},
};

impl Comparison<'_> {
    pub(super) fn misses_a_block(&self, least: AtStake) -> Option<Explanation> {
        let board = self.best.mv.board()?;
        let is_left_open = facts::threatens(&self.played.after, self.opponent, board);

        self.misses(Tactic::Block, Reason::MissedBlock, least).filter(|_| is_left_open)
    }

    pub(super) fn misses_a_pair(&self, least: AtStake) -> Option<Explanation> {
        let board = self.best.mv.board()?;
        let does_as_much = self.played.tactic == Some(Tactic::Take)
            || facts::threatens(&self.played.after, self.mover, board);

        self.misses(Tactic::Pair, Reason::MissedPair, least).filter(|_| !does_as_much)
    }

    pub(super) fn allows_a_pair(&self, least: AtStake) -> Option<Explanation> {
        self.allows(Tactic::Pair, Reason::AllowedPair, least)
    }

    /// Past the first reply, the opponent gets two in a row where the best line allows none.
    pub(super) fn allows_a_pair_later(&self) -> Option<Explanation> {
        let Self { played, best, opponent, .. } = self;
        let is_needless =
            |board| best.events(*opponent, Tactic::Pair).all(|pair| pair.mv.board() != board);

        let mut pairs = played.events_soon(*opponent, Tactic::Pair);
        let pair = pairs.find(|pair| pair.plies > 2 && is_needless(pair.mv.board()))?;
        Some(self.suffered(Reason::AllowedPairLater, pair))
    }

    pub(super) fn allows_a_block(&self, least: AtStake) -> Option<Explanation> {
        let explanation = self.allows(Tactic::Block, Reason::AllowedBlock, least)?;
        Some(explanation.turning_on(self.mover, self.played.reply?))
    }

    pub(super) fn wastes_a_mark(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let is_wasted = played.tactic.is_none() && !can_help(played.start, played.mv);

        let holds = is_wasted && can_help(played.start, best.mv);
        holds.then(|| self.fault(Reason::WastedMark, 1).about(played.mv.board()))
    }

    /// The best move has this tactic, in a board that the played move leaves undecided.
    fn misses(&self, tactic: Tactic, reason: Reason, least: AtStake) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let board = best.mv.board().filter(|&board| played.after.undecided().contains(board))?;

        let holds = best.tactic == Some(tactic) && self.stake(played, board) >= least;
        let whose_line = if tactic == Tactic::Block { self.opponent } else { self.mover };
        holds.then(|| self.overlooked(reason, whose_line))
    }

    /// The reply has this tactic. After the best move it would do less, or where less is at stake.
    fn allows(&self, tactic: Tactic, reason: Reason, least: AtStake) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let board = played.after.forced().filter(|_| played.reply_tactic == Some(tactic))?;
        let stake = self.stake(played, board);

        let best_allows_less = best.reply.and_then(Move::board).is_none_or(|other| {
            best.reply_tactic.is_none() || (other != board && self.stake(best, other) < stake)
        });
        if stake >= least && best_allows_less { self.fault_of_the_reply(reason) } else { None }
    }
}

/// Whether a move's cell lies on a line that the opponent has not blocked, in an undecided board.
fn can_help(position: &Position, mv: Move) -> bool {
    let Some(board) = mv.board() else { return false };
    let blockers = position.marks(!position.turn(), board);
    let is_open = |line: CellSet| line.contains(mv.cell()) && (line & blockers).is_empty();

    position.undecided().contains(board) && CellSet::LINES.into_iter().any(is_open)
}
