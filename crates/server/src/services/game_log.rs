//! Appending to a game's events, and reading them through the cache.
//!
//! The key of an event is the only lock: a writer that loses the race reloads and decides again.

use std::sync::Arc;

use ninefold_api::Refusal;
use ninefold_store::Store;
use ninefold_table::{Change, Command, Game};

use super::clock::Clock;
use super::error::Result;
use super::game_cache::{GameCache, Watcher};
use super::random;
use super::snapshot::Snapshot;

#[derive(Clone)]
pub struct GameLog {
    store: Store,
    cache: GameCache,
    clock: Arc<dyn Clock>,
}

impl GameLog {
    pub fn new(store: &Store, cache: &GameCache, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), cache: cache.clone(), clock: clock.clone() }
    }

    /// Has the game decide a command, and stores the event that follows, if there is one.
    pub async fn decide_and_append(&self, id: &str, command: &Command) -> Result<Arc<Snapshot>> {
        let mut game = match self.cache.get(id) {
            Some(cached) => cached,
            None => self.load(id).await?,
        };

        // Each round either returns, or finds a later state of the game to decide on.
        loop {
            let now = self.clock.now();
            let deadline_came_first = game.lapsed(now).is_some();

            game = match game.decide(command, now) {
                Ok(Some(change)) => match self.append(change).await? {
                    // The event was the game's end, and the command is still to be decided.
                    Some(ended) if deadline_came_first => ended,
                    Some(changed) => return Ok(changed),
                    None => self.current(id).await?,
                },

                // A decision that stores nothing meets no lock, and the cache may be behind another
                // server. So it holds only if the database has nothing newer.
                Ok(None) => match self.newer(&game).await? {
                    Some(newer) => newer,
                    None => return Ok(game),
                },
                Err(refusal) => match self.newer(&game).await? {
                    Some(newer) => newer,
                    None => return Err(refusal.into()),
                },
            };
        }
    }

    /// Stores a change, and only then shows it to the watchers. None if another came first.
    pub async fn append(&self, change: Change) -> Result<Option<Arc<Snapshot>>> {
        let stored = self.store.append(change).await?;
        Ok(stored.map(|game| self.cache.publish(game)))
    }

    /// The game as the database has it now.
    pub async fn current(&self, id: &str) -> Result<Arc<Snapshot>> {
        match self.cache.get(id) {
            Some(cached) => Ok(self.newer(&cached).await?.unwrap_or(cached)),
            None => self.load(id).await,
        }
    }

    pub async fn watch(&self, id: &str) -> Result<Watcher> {
        Ok(self.cache.watch(&self.current(id).await?))
    }

    /// Takes a player out of the events of all their games, and deletes them.
    pub async fn erase_player(&self, player: &str) -> Result<()> {
        for rewritten in self.store.erase(player).await? {
            self.cache.evict(&rewritten);
        }
        Ok(())
    }

    async fn newer(&self, game: &Game) -> Result<Option<Arc<Snapshot>>> {
        let newer = self.store.newer(game).await?;
        Ok(newer.map(|game| self.cache.publish(game)))
    }

    async fn load(&self, id: &str) -> Result<Arc<Snapshot>> {
        let game = if random::is_id(id) { self.store.load(id).await? } else { None };
        Ok(self.cache.publish(game.ok_or(Refusal::NoSuchGame)?))
    }
}
