//! What the host settles beforehand.

use ninefold_rules::Rules;
use ninefold_table::TimeControl;
use serde::{Deserialize, Serialize};

pub const MAX_MINUTES: u32 = 720;
pub const MAX_ROUNDS: u32 = 20;
/// In seconds.
pub const MAX_PAUSE: u32 = 3_600;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub name: String,
    /// What players type to find it.
    pub code: String,
    /// The id of the club whose members alone may see it.
    pub club: Option<String>,
    /// The id of a player, or in a club that of a member.
    pub host: String,
    pub format: Format,
    pub rules: Rules,
    pub clock: TimeControl,
    pub bots: bool,
    pub made_up_names: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Arena {
        minutes: u32,
    },
    /// `pause` is the seconds between two rounds.
    Swiss {
        rounds: u32,
        pause: u32,
    },
}

impl Format {
    pub fn is_valid(self) -> bool {
        match self {
            Self::Arena { minutes } => (1..=MAX_MINUTES).contains(&minutes),
            Self::Swiss { rounds, pause } => {
                (1..=MAX_ROUNDS).contains(&rounds) && pause <= MAX_PAUSE
            }
        }
    }

    /// Those who have left count too.
    pub(crate) fn most_entrants(self) -> usize {
        match self {
            Self::Arena { .. } => 2_000,
            Self::Swiss { .. } => 500,
        }
    }

    /// With so many more minutes, or rounds.
    pub(crate) fn longer_by(self, more: u32) -> Self {
        match self {
            Self::Arena { minutes } => Self::Arena { minutes: minutes.saturating_add(more) },
            Self::Swiss { rounds, pause } => {
                Self::Swiss { rounds: rounds.saturating_add(more), pause }
            }
        }
    }
}
