//! Clubs: what a host and a member ask, and what they are shown.

mod mistakes;
mod tasks;

pub use mistakes::{ClubMistakes, GameMistakes};
use serde::{Deserialize, Serialize};
pub use tasks::{NewTask, Task};
use utoipa::ToSchema;

use crate::codes::Code;
use crate::tournaments::TournamentSummary;

#[derive(Deserialize, ToSchema)]
pub struct NewClub {
    #[schema(min_length = 1, max_length = 40)]
    pub name: String,
    /// What the members see the host as. By default the caller's own name.
    #[schema(max_length = 40)]
    pub host_name: Option<String>,
    /// Whether each member gets a made-up name.
    #[serde(default)]
    pub made_up_names: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct Admission {
    /// The club's code, or a member's personal one.
    #[serde(flatten)]
    pub code: Code,
    /// For a new member, unless names are made up. By default the caller's own.
    #[schema(max_length = 40)]
    pub name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Club {
    pub id: String,
    pub name: String,
    pub made_up_names: bool,
    /// Whether the caller is its host.
    pub hosting: bool,
    /// What a new member types. Only the host sees it.
    #[schema(required)]
    pub code: Option<String>,
    /// The host first, and then in the order of joining.
    pub members: Vec<Member>,
    /// The newest 50.
    pub tournaments: Vec<TournamentSummary>,
    pub season_since: i64,
    /// Those who have played in a tournament that has ended since, best first.
    pub season: Vec<SeasonStanding>,
    /// Oldest first.
    pub tasks: Vec<Task>,
}

/// Only the member and the host see `code` and `done`.
#[derive(Serialize, ToSchema)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub you: bool,
    pub host: bool,
    /// It moves their place to another device.
    #[schema(required)]
    pub code: Option<String>,
    /// The ids of the tasks that they have done.
    #[schema(required)]
    pub done: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
pub struct SeasonStanding {
    pub name: String,
    pub you: bool,
    /// One for a win and a half for a draw, in either system.
    pub points: f64,
    pub games: i64,
    pub tournaments: i64,
    /// How many of them they won.
    pub first_places: i64,
}

#[derive(Serialize, ToSchema)]
pub struct ClubSummary {
    pub id: String,
    pub name: String,
    pub hosting: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Clubs {
    pub clubs: Vec<ClubSummary>,
}
