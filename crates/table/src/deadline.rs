//! What falls due as time passes.

use ninefold_rules::Mark;

use crate::{Attendance, DAY, Ending, Game, Millis, Opponent, Presence, Reason, Status};

/// How long an online game waits for each player's first move.
const FIRST_MOVE_TIMEOUT: Millis = 30_000;
/// How long a player must be gone before the other may claim the game.
const CLAIM_TIMEOUT: Millis = 40_000;
/// A seek whose host has been gone for this long is given up.
const SEEK_TIMEOUT: Millis = 10_000;
/// Between strangers with no clock, a turn this long loses, so that the game ends if both have gone.
const TURN_TIMEOUT: Millis = 3_600_000;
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

    /// When the side to move runs out of time.
    pub fn flag_at(&self) -> Option<Millis> {
        let turn = self.position.turn();
        let clock = self.clock.as_ref().filter(|_| self.clock_is_running())?;
        Some(self.turn_since + clock.allowance(turn, self.lag[turn]))
    }

    /// In a slow game, when the side to move runs out of days.
    pub fn move_due_at(&self) -> Option<Millis> {
        let days = self.setup.days.filter(|_| self.status() == Status::Playing)?;
        Some(self.turn_since + Millis::from(days) * DAY)
    }

    /// People without a clock, at one screen or by link, may take their time.
    pub fn can_fall_due(&self) -> bool {
        let computer = matches!(self.opponent, Opponent::Computer { .. });
        let is_timed = self.clock.is_some() || self.setup.days.is_some();
        is_timed || self.setup.paired || computer || self.has_bot()
    }

    /// When a game that no one begins is given up. In a tournament, whoever is to move loses it.
    pub fn abort_at(&self, presence: &Presence) -> Option<Millis> {
        if self.is_seek() {
            return Some(self.gone_since(self.setup.mark, presence)? + SEEK_TIMEOUT);
        }
        self.first_move_due_at()
    }

    /// How long the side to move must be gone before the other may claim, if this game allows it.
    pub fn claim_after(&self) -> Option<Millis> {
        (self.must_go_on() && self.both_have_moved()).then_some(CLAIM_TIMEOUT)
    }

    /// From when the game may be claimed from the side to move. Only absence in their own turn
    /// counts, or the other player could use it up by moving slowly.
    pub fn claim_at(&self, presence: &Presence) -> Option<Millis> {
        let gone_since = self.gone_since(self.position.turn(), presence)?;
        Some(gone_since.max(self.turn_since) + self.claim_after()?)
    }

    /// When a server must next look at the game, though no one asks. Seeks are the matcher's.
    pub fn due_at(&self) -> Option<Millis> {
        let computer_due_at = self.level_to_move().map(|_| self.turn_since + COMPUTER_TIMEOUT);
        let deadlines = [
            self.flag_at(),
            self.move_due_at(),
            self.first_move_due_at(),
            self.abandoned_at(),
            computer_due_at,
        ];
        deadlines.into_iter().flatten().min()
    }

    /// How the game has ended by now, if a deadline has passed.
    pub fn lapsed(&self, presence: &Presence, now: Millis) -> Option<Ending> {
        let winner = !self.position.turn();
        let on_time = Ending::won_by(winner, Reason::Time);
        let by_absence = Ending::won_by(winner, Reason::Left);
        let out_of_days = if self.both_have_moved() { on_time } else { Ending::ABORTED };
        let never_begun =
            if self.setup.tournament.is_some() { by_absence } else { Ending::ABORTED };

        let endings = [
            (self.flag_at(), on_time),
            (self.move_due_at(), out_of_days),
            (self.abandoned_at(), by_absence),
            (self.abort_at(presence), never_begun),
        ];

        let passed = endings.into_iter().find(|(at, _)| at.is_some_and(|at| at <= now));
        passed.map(|(_, ending)| ending)
    }

    /// Whether this is an online game in play, in which neither may keep the other waiting.
    fn must_go_on(&self) -> bool {
        let is_live = self.can_fall_due() && self.setup.days.is_none();
        self.is_online() && self.status() == Status::Playing && is_live
    }

    fn first_move_due_at(&self) -> Option<Millis> {
        let is_awaited = self.must_go_on() && !self.both_have_moved();
        is_awaited.then_some(self.turn_since + FIRST_MOVE_TIMEOUT)
    }

    fn abandoned_at(&self) -> Option<Millis> {
        let is_limited = self.must_go_on() && self.both_have_moved() && self.clock.is_none();
        is_limited.then_some(self.turn_since + TURN_TIMEOUT)
    }

    fn gone_since(&self, mark: Mark, presence: &Presence) -> Option<Millis> {
        match presence[mark] {
            Attendance::Here { .. } => None,
            Attendance::Left { at } => Some(at.max(self.seen_at[mark])),
            Attendance::Unseen => Some(self.seen_at[mark]),
        }
    }
}
