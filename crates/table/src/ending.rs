//! How a game ended.

use ninefold_rules::{Mark, Outcome, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// None for a game that was aborted.
    pub result: Option<Outcome>,
    pub reason: Reason,
}

/// Why a game ended. `boards`: by the count of boards. `full`: all is decided, with no line.
/// `dead`: no line could be made any more. `left`: claimed from a player who had gone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Line,
    Boards,
    Full,
    Dead,
    Agreement,
    Forfeit,
    Time,
    Left,
    Aborted,
}

impl Ending {
    pub(crate) const ABORTED: Self = Self { result: None, reason: Reason::Aborted };

    pub(crate) fn won_by(mark: Mark, reason: Reason) -> Self {
        Self { result: Some(mark.into()), reason }
    }

    pub(crate) fn drawn(reason: Reason) -> Self {
        Self { result: Some(Outcome::Draw), reason }
    }

    pub(crate) fn on_the_board(position: &Position) -> Option<Self> {
        let outcome = position.outcome()?;
        Some(match outcome.winner() {
            Some(mark) if position.winning_line().is_some() => Self::won_by(mark, Reason::Line),
            Some(mark) => Self::won_by(mark, Reason::Boards),
            None => Self::drawn(Reason::Full),
        })
    }
}
