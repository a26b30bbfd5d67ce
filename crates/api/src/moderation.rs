//! Reports, and what a moderator does about them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::friends::PlayerRef;

/// Its JSON is stored. `conduct` is stalling, leaving games, or pestering.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Complaint {
    Name,
    Cheating,
    Conduct,
}

#[derive(Deserialize, ToSchema)]
pub struct NewReport {
    #[serde(flatten)]
    pub whom: PlayerRef,
    pub reason: Complaint,
}

/// Its JSON is stored. `close` takes a report off the list, and does nothing to its player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Rename,
    Suspend,
    Reinstate,
    UndoRatings,
    Close,
}

/// It names its player by either `report` or `name`.
#[derive(Deserialize, ToSchema)]
pub struct NewAct {
    pub act: Act,
    /// The id of a report, open or closed.
    pub report: Option<String>,
    /// The name of an account or a bot.
    pub name: Option<String>,
    /// With `rename`. Without one, a name is made up.
    #[schema(max_length = 40)]
    pub new_name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Moderation {
    /// The oldest 100 that are open.
    pub reports: Vec<Report>,
    /// The newest 200 acts.
    pub log: Vec<LoggedAct>,
}

#[derive(Serialize, ToSchema)]
pub struct Report {
    pub id: String,
    pub at: i64,
    pub reason: Complaint,
    /// As the reporter saw it.
    pub name: String,
    /// The player as they are now.
    pub player: crate::Player,
    pub suspended: bool,
    /// The id of the game that it is about.
    #[schema(required)]
    pub game: Option<String>,
}

/// The name of someone who has deleted their account is null.
#[derive(Serialize, ToSchema)]
pub struct LoggedAct {
    pub at: i64,
    #[schema(required)]
    pub moderator: Option<String>,
    pub act: Act,
    /// The player's name before it.
    #[schema(required)]
    pub name: Option<String>,
    #[schema(required)]
    pub new_name: Option<String>,
    /// The id of the report that led to it.
    #[schema(required)]
    pub report: Option<String>,
}
