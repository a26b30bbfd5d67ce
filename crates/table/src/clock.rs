//! The two players' clocks.

use ninefold_rules::Mark;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{ByMark, Millis};

/// A slow connection is credited up to a second a move, from a quota that refills slowly.
const MAX_CREDIT: Millis = 1_000;
const MAX_QUOTA: Millis = 3_000;
const QUOTA_PER_MOVE: Millis = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TimeControl {
    /// Each player's time at the start.
    #[schema(minimum = 1, maximum = 10800)]
    pub seconds: u32,
    /// Seconds added after each move.
    #[serde(default)]
    #[schema(maximum = 180)]
    pub increment: u32,
}

impl TimeControl {
    pub fn is_valid(self) -> bool {
        (1..=10_800).contains(&self.seconds) && self.increment <= 180
    }
}

impl std::fmt::Display for TimeControl {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}+{}", self.seconds, self.increment)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clock {
    pub control: TimeControl,
    /// What each player had when the turn began.
    pub left: ByMark<Millis>,
    /// How much lag each player may still be credited.
    quota: ByMark<Millis>,
    /// For each move, what its player had when that turn began.
    before_moves: Vec<Millis>,
}

impl Clock {
    pub(crate) fn new(control: TimeControl) -> Self {
        let left = ByMark::from_fn(|_| Millis::from(control.seconds) * 1_000);
        Self { control, left, quota: ByMark::from_fn(|_| MAX_QUOTA), before_moves: Vec::new() }
    }

    fn credit(&self, mark: Mark, lag: Millis) -> Millis {
        lag.clamp(0, MAX_CREDIT.min(self.quota[mark]))
    }

    /// How long the turn may last before the flag falls.
    pub(crate) fn allowance(&self, mark: Mark, lag: Millis) -> Millis {
        self.left[mark] + self.credit(mark, lag)
    }

    pub(crate) fn charge(&mut self, mark: Mark, spent: Millis, lag: Millis) {
        let credit = self.credit(mark, lag).min(spent);
        self.quota[mark] = (self.quota[mark] - credit + QUOTA_PER_MOVE).min(MAX_QUOTA);
        self.left[mark] = (self.left[mark] - spent + credit).max(0);
    }

    /// Notes what a player has before their move is charged.
    pub(crate) fn remember(&mut self, ply: usize, mover: Mark) {
        self.before_moves.truncate(ply);
        self.before_moves.push(self.left[mover]);
    }

    /// Gives the player of a move what they had when its turn began.
    pub(crate) fn restore(&mut self, ply: usize, mover: Mark) {
        self.left[mover] = self.before_moves[ply];
    }

    pub(crate) fn add_increment(&mut self, mark: Mark) {
        self.left[mark] += Millis::from(self.control.increment) * 1_000;
    }
}
