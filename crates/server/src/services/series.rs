//! What reaches from one game of a series to its latest: the scores.

use std::sync::Arc;

use ninefold_table::Action;

use super::error::Result;
use super::games::Games;
use super::sessions::Me;
use super::snapshot::{GameJson, Snapshot};

/// A series is followed for no more games than this in one request.
const MAX_LATER_GAMES: usize = 1_000;

#[derive(Clone)]
pub struct Series {
    games: Games,
}

impl Series {
    pub(super) fn new(games: &Games) -> Self {
        Self { games: games.clone() }
    }

    /// Clears the score of a game's two players, there and where their series stands now.
    pub async fn clear_score(&self, id: &str, me: &Me) -> Result<GameJson> {
        let pair = self.games.current(id).await?.pair();
        let game = self.games.run(id, me.command(Action::ClearScore(pair.clone()))).await?;

        if game.next.is_some() {
            let latest = self.latest(game.clone()).await?;
            self.games.run(&latest.id, me.command(Action::ClearScore(pair))).await?;
        }
        Ok(me.view(&game))
    }

    /// The latest game of a series that a player can go on with. None if the game with this id is
    /// gone, online or another's, since a browser may remember a game for longer than it is theirs.
    pub(super) async fn latest_of_own(&self, id: &str, me: &Me) -> Result<Option<Arc<Snapshot>>> {
        let Some(game) = self.games.find(id).await? else { return Ok(None) };
        if game.setup.host.id != me.id() {
            return Ok(None);
        }

        let latest = self.latest(game).await?;
        Ok(if latest.is_online() { None } else { Some(latest) })
    }

    async fn latest(&self, mut game: Arc<Snapshot>) -> Result<Arc<Snapshot>> {
        for _ in 0..MAX_LATER_GAMES {
            let Some(next_id) = &game.next else { break };
            // It may have become an invitation, which no one took up and the cleanup has deleted.
            let Some(next) = self.games.find(next_id).await? else { break };
            game = next;
        }
        Ok(game)
    }
}
