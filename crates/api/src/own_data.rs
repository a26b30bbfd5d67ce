//! What a server keeps about a player, beside their games and progress.

use serde::Serialize;
use utoipa::ToSchema;

use crate::clubs::Task;
use crate::friends::Friends;
use crate::moderation::Complaint;
use crate::players::Player;
use crate::studies::StoredStudy;
use crate::tournaments::TournamentSummary;

#[derive(Serialize, ToSchema)]
pub struct OwnData {
    pub player: Player,
    /// Those outside clubs that they hosted or entered.
    pub tournaments: Vec<TournamentSummary>,
    pub clubs: Vec<OwnClub>,
    #[serde(flatten)]
    pub friends: Friends,
    /// Those that they made.
    pub reports: Vec<OwnReport>,
    /// Where their push notices go.
    pub push_endpoints: Vec<String>,
    pub studies: Vec<StoredStudy>,
}

#[derive(Serialize, ToSchema)]
pub struct OwnClub {
    pub name: String,
    pub hosting: bool,
    /// The player's name in it.
    pub member: String,
    pub joined_at: i64,
    pub tournaments: Vec<TournamentSummary>,
    pub done: Vec<Task>,
}

#[derive(Serialize, ToSchema)]
pub struct OwnReport {
    pub at: i64,
    pub reason: Complaint,
    pub name: String,
}
