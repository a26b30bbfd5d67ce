//! Deleting players for good.

use futures_util::{StreamExt, TryStreamExt, stream};
use ninefold_api::Refusal;
use ninefold_store::Store;
use ninefold_table::{Action, Command};

use super::error::{Error, Result};
use super::games::Games;

const GIVEN_UP_AT_ONCE: usize = 16;

#[derive(Clone)]
pub struct Erasure {
    store: Store,
    games: Games,
}

impl Erasure {
    pub fn new(store: &Store, games: &Games) -> Self {
        Self { store: store.clone(), games: games.clone() }
    }

    /// Deletes an account and its bots. Once they are gone this succeeds: if their games cannot be
    /// seen to now, `finish_all` does that later.
    pub async fn delete_account(&self, account: &str) -> Result<()> {
        let bots = self.store.bots_of(account).await?.into_iter().map(|bot| bot.person.id);
        let players: Vec<_> = bots.chain([account.into()]).collect();

        // An opponent's rating changes by the player's own, so these end while that is known.
        for player in &players {
            self.give_up(player, self.store.open_online_games_of(player, i64::MAX).await?).await?;
        }

        self.store.begin_erasure(account).await?;
        let _ = self.finish(players).await;
        Ok(())
    }

    /// Finishes the erasures that were begun by the cleanup, or cut short by a failure.
    pub async fn finish_all(&self) -> Result<()> {
        self.finish(self.store.unfinished_erasures().await?).await
    }

    async fn finish(&self, players: Vec<String>) -> Result<()> {
        for player in players {
            self.give_up(&player, self.store.open_games_of(&player, 0).await?).await?;
            self.store.finish_erasure(&player).await?;
        }
        Ok(())
    }

    async fn give_up(&self, player: &str, games: Vec<String>) -> Result<()> {
        let games = stream::iter(games).map(Ok);
        games.try_for_each_concurrent(GIVEN_UP_AT_ONCE, |game| self.give_up_one(player, game)).await
    }

    /// Aborts a game, or forfeits it if it is too far on.
    async fn give_up_one(&self, player: &str, game: String) -> Result<()> {
        for action in [Action::Abort, Action::Forfeit] {
            match self.games.run(&game, Command::Act(player.into(), action)).await {
                Ok(_) | Err(Error(Refusal::NoSuchGame)) => break,
                Err(error) if error.is_from_the_game() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
