//! Deleting players, members and clubs for good.

use futures_util::{StreamExt, TryStreamExt, stream};
use ninefold_api::Refusal;
use ninefold_store::{Club, Member, Store};
use ninefold_table::{Action, Command};

use super::error::{Error, Result};
use super::games::Games;
use super::tournaments::director::Director;
use super::tournaments::seats::Seat;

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
            self.end_game(&player, &game, &[Action::Forfeit]).await?;
        }

        Ok(self.store.delete_club(&club.id).await?)
    }

    pub async fn remove_member(&self, member: &Member) -> Result<()> {
        self.director.withdraw(&member.id).await?;
        Ok(self.store.remove_member(&member.id).await?)
    }

    pub async fn forfeit(&self, seat: &Seat) -> Result<()> {
        self.end_game(&seat.player, &seat.game, &[Action::Forfeit]).await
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
                self.end_game(&player, &challenge, &[Action::Cancel]).await?;
            }
            self.give_up(&player, self.store.open_games_of(&player, 0).await?).await?;
            self.store.finish_erasure(&player).await?;
        }
        Ok(())
    }

    async fn give_up(&self, player: &str, games: Vec<String>) -> Result<()> {
        let give_up = |game: String| async move {
            self.end_game(player, &game, &[Action::Abort, Action::Forfeit]).await
        };

        let games = stream::iter(games).map(Ok);
        games.try_for_each_concurrent(GIVEN_UP_AT_ONCE, give_up).await
    }

    /// Ends a game by the first of these actions that it allows.
    async fn end_game(&self, player: &str, game: &str, actions: &[Action]) -> Result<()> {
        for action in actions {
            match self.games.run(game, Command::Act(player.into(), action.clone())).await {
                Ok(_) | Err(Error(Refusal::NoSuchGame)) => break,
                Err(error) if error.is_from_the_game() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
