//! Reasons that are about where a move sends the opponent, and the safe moves that each side has.

use ninefold_rules::Cell;

use super::{Comparison, Line};
use crate::{
    Stake,
    big_board::is_dead,
    explain::{Explanation, Merit, Point, Reason, USUAL_LINE_LENGTH},
    facts,
};

/// A smaller difference in the opponent's safe moves is no reason.
const MIN_EXTRA_SAFE_MOVES: usize = 2;
const PLENTY: usize = 3;

impl Comparison<'_> {
    pub(super) fn gives_a_free_move(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        if !facts::has_free_move(&played.after) || facts::has_free_move(&best.after) {
            return None;
        }

        match played.gift() {
            Some(given) if best.gift() != Some(given) => {
                self.fault_of_the_reply(Reason::FreeMoveToTake)
            }
            _ => self.fault_of_the_reply(Reason::GaveFreeMove),
        }
    }

    pub(super) fn gives_a_free_move_later(&self) -> Option<Explanation> {
        let plies = self.played.plies_to_free_move()?;

        let is_avoidable = plies > 1 && self.best.plies_to_free_move().is_none();
        is_avoidable.then(|| self.fault(Reason::FreeMoveLater, plies + 1))
    }

    pub(super) fn runs_out_of_safe_moves(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let next = played.after_reply()?;
        let best_runs_out = best.after_reply().is_some_and(|next| facts::has_no_safe_move(&next));
        if !facts::has_no_safe_move(&next) || best_runs_out {
            return None;
        }

        Some(self.fault(Reason::NoSafeMove, 4).about(next.forced()))
    }

    /// The best move would have left the opponent no safe move.
    pub(super) fn misses_a_trap(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        if !facts::has_no_safe_move(&best.after) {
            return None;
        }

        let expected_escape = played.reply.filter(|&reply| facts::is_safe(&played.after, reply));
        let escape = expected_escape.or_else(|| facts::safe_moves(&played.after).next())?;

        let point = Point::Fault(Reason::MissedTrap);
        let explanation = Explanation::new(point, played.start, &[played.mv, escape]);
        Some(Explanation { better_line: best.first(3).to_vec(), ..explanation })
    }

    /// Whether the move is safe, and the better one is not.
    pub(super) fn is_timid(&self) -> bool {
        self.played.is_safe() && !self.best.is_safe()
    }

    /// The merit of a better move that is safe, where the move played is not.
    pub fn safety_of_the_better(&self) -> Option<Explanation> {
        if self.played.is_safe() || !self.best.is_safe() {
            return None;
        }

        let board = self.best.after.forced()?;
        Some(self.best.showing(Point::Merit(Merit::Safe), 1).about(Some(board)))
    }

    pub(super) fn misses_a_bait(&self) -> Option<Explanation> {
        let Self { played, best, opponent, .. } = self;
        let take = best.bait().filter(|&take| take != played.mv)?;

        let taken = best.after.play_unchecked(take);
        let prize = taken.legal_moves().find(|&mv| facts::takes_or_wins(&taken, mv));
        let better_line = [best.mv, take].into_iter().chain(prize).collect();

        let explanation = self.fault(Reason::MissedBait, 1).turning_on(*opponent, take);
        Some(Explanation { better_line, ..explanation.about(best.offer()) })
    }

    pub(super) fn plays_too_safe(&self) -> Explanation {
        self.fault(Reason::PlayedTooSafe, USUAL_LINE_LENGTH).about(self.best.offer())
    }

    pub(super) fn sends_to_a_shared_board(&self) -> Option<Explanation> {
        let explanation = self.sent_to_a_board_that_matters(Reason::SentToSharedBoard)?;
        matches!(explanation.stake?, Stake::BothLines | Stake::BothLast).then_some(explanation)
    }

    pub(super) fn sends_to_a_key_board(&self) -> Option<Explanation> {
        self.sent_to_a_board_that_matters(Reason::SentToKeyBoard)
    }

    pub(super) fn sends_to_a_head_start(&self) -> Option<Explanation> {
        let Self { played, best, mover, opponent } = self;
        let is_ahead_in = |line: &Line, board| {
            let [theirs, own] = [*opponent, *mover].map(|mark| line.after.marks(mark, board).len());
            theirs > own && line.after.undecided().contains(board)
        };

        let (target, other) = (played.after.forced()?, best.after.forced()?);
        let holds = target != other && is_ahead_in(played, target) && !is_ahead_in(best, other);
        holds.then(|| self.fault(Reason::SentToHeadStart, 2).about(Some(target)))
    }

    pub(super) fn misses_a_dead_board(&self) -> Option<Explanation> {
        let Self { played, best, opponent, .. } = self;
        let (target, dead) = (played.after.forced()?, best.after.forced()?);

        let holds = is_dead(&played.after, *opponent, dead)
            && !is_dead(&played.after, *opponent, target)
            && played.after.undecided().contains(dead);
        holds.then(|| self.fault(Reason::MissedDeadBoard, 2).about(Some(dead)))
    }

    pub(super) fn leaves_many_safe_moves(&self) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let target = played.after.forced()?;
        let [count, fewer] = [played, best].map(|line| facts::safe_moves(&line.after).count());

        let holds = count >= PLENTY && count >= fewer + MIN_EXTRA_SAFE_MOVES;
        holds.then(|| self.fault(Reason::ManySafeMoves, 2).about(Some(target)))
    }

    /// More is at stake there than wherever the best move sends the opponent.
    fn sent_to_a_board_that_matters(&self, reason: Reason) -> Option<Explanation> {
        let Self { played, best, .. } = self;
        let target = played.after.forced()?;
        let stake = self.stake(played, target)?;

        let matters_less = |board: Cell| board != target && self.stake(best, board) < Some(stake);
        best.after.playable().all(matters_less).then(|| self.fault(reason, 2).about(Some(target)))
    }
}
