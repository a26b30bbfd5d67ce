//! What falls due as time passes.

use ninefold_rules::Mark;

use crate::{Ending, Game, Millis, Opponent, Reason, Status};

/// How long an online game waits for each player's first move.
const FIRST_MOVE_TIMEOUT: Millis = 30_000;
/// How long a player must be gone before the other may claim the game.
const CLAIM_TIMEOUT: Millis = 40_000;
/// A player who has asked for a pairing and gone away is not offered to others for longer.
const SEEK_TIMEOUT: Millis = 10_000;
/// The server that stored a move has this long to make the computer's before any other may.
const COMPUTER_TIMEOUT: Millis = 2_000;

impl Game {
    /// Online, the clocks start once both have moved. Elsewhere they start with a person's move.
    pub fn clock_is_running(&self) -> bool {
        let has_begun = match self.opponent {
            Opponent::Friend(_) => self.both_have_moved(),
            Opponent::Computer { .. } if self.setup.clock_waits => !self.is_untouched(),
            Opponent::Computer { .. } | Opponent::Local => !self.moves.is_empty(),
        };
        self.clock.is_some() && self.status() == Status::Playing && has_begun
    }

    pub(crate) fn lag(&self, mark: Mark) -> Millis {
        self.presence[mark].as_ref().map_or(0, |presence| presence.lag)
    }

    fn gone_since(&self, mark: Mark) -> Option<Millis> {
        self.presence[mark].is_none().then_some(self.seen_at[mark])
    }

    /// When the side to move runs out of time.
    pub fn flag_at(&self) -> Option<Millis> {
        let turn = self.position.turn();
        let clock = self.clock.as_ref().filter(|_| self.clock_is_running())?;
        Some(self.turn_since + clock.allowance(turn, self.lag(turn)))
    }

    /// People without a clock, at one screen or by link, may take their time.
    pub fn can_fall_due(&self) -> bool {
        let computer = matches!(self.opponent, Opponent::Computer { .. });
        self.clock.is_some() || self.setup.paired || computer || self.is_against_bot()
    }

    /// When a game that no one begins is given up.
    pub fn abort_at(&self) -> Option<Millis> {
        let has_deadline = self.is_online() && self.can_fall_due();
        match self.status() {
            Status::Waiting if self.setup.paired => {
                let host_gone_since = self.gone_since(self.setup.mark)?;
                Some(host_gone_since + SEEK_TIMEOUT)
            }
            Status::Playing if has_deadline && !self.both_have_moved() => {
                Some(self.turn_since + FIRST_MOVE_TIMEOUT)
            }
            _ => None,
        }
    }

    /// From when the game may be claimed from the side to move.
    pub fn claim_at(&self) -> Option<Millis> {
        let gone_since = self.gone_since(self.position.turn())?;
        (self.is_online() && self.clock_is_running()).then_some(gone_since + CLAIM_TIMEOUT)
    }

    /// When a server must next look at the game, though no one asks.
    pub fn due_at(&self) -> Option<Millis> {
        let computer_due_at = self.level_to_move().map(|_| self.turn_since + COMPUTER_TIMEOUT);
        [self.flag_at(), self.abort_at(), computer_due_at].into_iter().flatten().min()
    }

    /// How the game has ended by now, if a deadline has passed.
    pub fn lapsed(&self, now: Millis) -> Option<Ending> {
        if self.flag_at().is_some_and(|at| at <= now) {
            return Some(Ending::won_by(!self.position.turn(), Reason::Time));
        }

        let is_given_up = self.abort_at().is_some_and(|at| at <= now);
        is_given_up.then_some(Ending::ABORTED)
    }
}
