//! Following and blocking other players.

use ninefold_rules::Outcome;
use ninefold_table::Game;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Another player, by exactly one of these.
#[derive(Deserialize, ToSchema)]
pub struct PlayerRef {
    /// The name of an account or a bot.
    pub name: Option<String>,
    /// The id of an online game of the caller's, for their opponent in it.
    pub game: Option<String>,
    /// An id from the caller's list of friends.
    pub friend: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Friends {
    /// Those whom the caller follows, by name.
    pub friends: Vec<Friend>,
    pub blocked: Vec<Blocked>,
}

#[derive(Serialize, ToSchema)]
pub struct Friend {
    pub id: String,
    /// That of their account, or else the one under which the caller met them.
    pub name: String,
    /// The name has a profile.
    pub account: bool,
    /// They have the page open, or had within the last half minute.
    pub online: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Blocked {
    pub id: String,
    pub name: String,
    /// The name has a profile.
    pub account: bool,
}

/// The caller's, over the last 200 games between the two.
#[derive(Default, Serialize, ToSchema)]
pub struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    pub fn count(&mut self, game: &Game, player: &str) {
        match game.ending.and_then(|ending| ending.result).map(Outcome::winner) {
            Some(Some(winner)) if game.holds(player, winner) => self.wins += 1,
            Some(Some(_)) => self.losses += 1,
            Some(None) => self.draws += 1,
            None => {}
        }
    }
}
