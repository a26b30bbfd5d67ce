//! The coach reads a club's games one at a time, and only while its host is looking.

use std::net::IpAddr;

use ninefold_api::clubs::{ClubMistakes, GameMistakes};
use ninefold_store::Store;

use super::access;
use crate::services::coach::Coach;
use crate::services::error::Result;
use crate::services::json::{from_json, to_json};
use crate::services::sessions::Me;

const GAMES_COUNTED: i64 = 100;

pub struct Mistakes {
    store: Store,
    coach: Coach,
}

impl Mistakes {
    pub fn new(store: &Store, coach: &Coach) -> Self {
        Self { store: store.clone(), coach: coach.clone() }
    }

    pub async fn of_club(&self, from: IpAddr, club: &str, me: &Me) -> Result<ClubMistakes> {
        access::as_host(&self.store, club, me).await?;
        let games = self.store.club_games(club, GAMES_COUNTED).await?;

        let stored = games.iter().filter_map(|(_, mistakes)| mistakes.as_deref());
        let mut reviewed: Vec<GameMistakes> = stored.map(from_json).collect::<Result<_>>()?;

        if let Some((game, _)) = games.iter().find(|(_, mistakes)| mistakes.is_none()) {
            let mistakes = self.coach.mistakes_in(from, game).await?;
            self.store.note_mistakes(game, &to_json(&mistakes)).await?;
            reviewed.push(mistakes);
        }
        Ok(ClubMistakes::of(games.len(), &reviewed, me.language))
    }
}
