//! Players as others see them.

use ninefold_table::{Kind, Person};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Clone, Serialize, ToSchema)]
pub struct Player {
    name: String,
    /// The name is theirs alone, and has a profile.
    account: bool,
    bot: bool,
    #[schema(required)]
    rating: Option<i32>,
    /// The rating is still uncertain, and is not on the leaderboard.
    provisional: bool,
    /// Only a moderator's own answers have this.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    moderator: bool,
    /// Only the own answers of a player whom a moderator has suspended have this.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    suspended: bool,
}

impl Player {
    pub fn of(person: &Person) -> Self {
        let account = person.kind != Kind::Guest;

        Self {
            name: person.name.clone(),
            account,
            bot: person.kind == Kind::Bot,
            rating: account.then_some(person.rating),
            provisional: person.provisional,
            moderator: false,
            suspended: false,
        }
    }

    /// The player as they see themselves.
    pub fn own(person: &Person, moderator: bool, suspended: bool) -> Self {
        Self { moderator, suspended, ..Self::of(person) }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Players {
    pub players: Vec<Player>,
}

#[derive(Serialize, ToSchema)]
pub struct Profile {
    pub player: Player,
    /// After each of the last 1,000 rated games, oldest first.
    pub ratings: Vec<RatingPoint>,
}

#[derive(Serialize, ToSchema)]
pub struct RatingPoint {
    pub at: i64,
    pub rating: i64,
}

#[derive(Serialize, ToSchema)]
pub struct Leaderboard {
    pub players: Vec<Leader>,
}

#[derive(Serialize, ToSchema)]
pub struct Leader {
    pub player: Player,
    /// How many rated games they have played.
    pub games: i64,
}
