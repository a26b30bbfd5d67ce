//! Deleting players, members and clubs for good.

use futures_util::{StreamExt, TryStreamExt, stream};
use ninefold_store::{Club, Member, Store};
use ninefold_table::Action;

use super::error::Result;
use super::games::Games;
use super::tournaments::director::Director;

const GIVEN_UP_AT_ONCE: usize = 16;

#[derive(Clone)]
pub struct Erasure {
    store: Store,
    games: Games,
    director: Director,
}

impl Erasure {
    pub fn new(store: &Store, games: &Games, director: &Director) -> Self {
        Self { store: store.clone(), games: games.clone(), director: director.clone() }
    }

    /// Deletes an account and its bots. Once they are gone this succeeds: if their games cannot be
    /// seen to now, `finish_all` does that later.
    pub async fn delete_account(&self, account: &str) -> Result<()> {
        let players = self.with_bots(account).await?;

        // An opponent's rating changes by the player's own, so these end while that is known.
        self.give_up_online_games(account).await?;

        self.store.begin_erasure(account).await?;
        let _ = self.finish(players).await;
        Ok(())
    }

    /// Finishes the erasures that were begun by the cleanup, or cut short by a failure.
    pub async fn finish_all(&self) -> Result<()> {
        self.finish(self.store.unfinished_erasures().await?).await
    }

    /// Those of a player's bots too.
    pub async fn give_up_online_games(&self, owner: &str) -> Result<()> {
        for player in self.with_bots(owner).await? {
            self.give_up(&player, self.store.open_online_games_of(&player, i64::MAX).await?)
                .await?;
        }
        Ok(())
    }

    /// Its tournaments and games end first, so that nothing is added to them while they are deleted.
    pub async fn delete_club(&self, club: &Club) -> Result<()> {
        self.director.withdraw(&club.host).await?;
        for (game, player) in self.store.open_games_in(&club.id).await? {
            self.games.end(&game, &player, &[Action::Forfeit(None)]).await?;
        }

        Ok(self.store.delete_club(&club.id).await?)
    }

    pub async fn remove_member(&self, member: &Member) -> Result<()> {
        self.director.withdraw(&member.id).await?;
        Ok(self.store.remove_member(&member.id).await?)
    }

    async fn with_bots(&self, owner: &str) -> Result<Vec<String>> {
        let bots = self.store.bots_of(owner).await?.into_iter().map(|bot| bot.person.id);
        Ok(bots.chain([owner.into()]).collect())
    }

    /// A club goes with its host.
    async fn leave_clubs_and_tournaments(&self, player: &str) -> Result<()> {
        for place in self.store.places_of(player).await? {
            match self.store.club(&place.club).await? {
                Some(club) if club.host == place.id => self.delete_club(&club).await?,
                _ => self.remove_member(&place).await?,
            }
        }

        self.director.withdraw(player).await?;
        Ok(self.store.forget_entrant(player).await?)
    }

    async fn finish(&self, players: Vec<String>) -> Result<()> {
        for player in players {
            self.leave_clubs_and_tournaments(&player).await?;
            for challenge in self.store.challenges_to(&player, i64::MAX).await? {
                self.games.end(&challenge, &player, &[Action::Cancel]).await?;
            }
            self.give_up(&player, self.store.open_games_of(&player, 0).await?).await?;
            self.store.finish_erasure(&player).await?;
        }
        Ok(())
    }

    async fn give_up(&self, player: &str, games: Vec<String>) -> Result<()> {
        let give_up = |game: String| async move {
            self.games.end(&game, player, &[Action::Abort, Action::Forfeit(None)]).await
        };

        let games = stream::iter(games).map(Ok);
        games.try_for_each_concurrent(GIVEN_UP_AT_ONCE, give_up).await
    }
}
