//! Keeps the cache up with the games that other servers on the database change.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use ninefold_store::{Notifications, Store};

use super::error::Result;
use super::game_cache::GameCache;
use super::game_log::GameLog;

const POLL_INTERVAL: Duration = Duration::from_secs(3);
const GAMES_PER_POLL: usize = 1_000;
const RELOADED_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct OtherServers {
    store: Store,
    cache: GameCache,
    log: GameLog,
}

impl OtherServers {
    pub fn new(store: &Store, cache: &GameCache, log: &GameLog) -> Self {
        Self { store: store.clone(), cache: cache.clone(), log: log.clone() }
    }

    /// Returns only when the database fails.
    pub async fn follow(&self) -> Result<()> {
        let Some(notifications) = self.store.notifications().await? else {
            // No other server can share this database.
            return std::future::pending().await;
        };

        tokio::select! {
            failure = self.listen(notifications) => failure,
            failure = self.poll() => failure,
        }
    }

    async fn listen(&self, mut notifications: Notifications) -> Result<()> {
        loop {
            self.reload_outdated(notifications.next().await?).await;
        }
    }

    /// Finds the changes whose notifications were lost.
    async fn poll(&self) -> Result<()> {
        loop {
            for ids in self.cache.ids().chunks(GAMES_PER_POLL) {
                self.reload_outdated(self.store.versions(ids).await?).await;
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    async fn reload_outdated(&self, stored_versions: Vec<(String, i64)>) {
        let reload = |(id, stored_version): (String, i64)| async move {
            let Some(cached) = self.cache.get(&id) else { return };

            let was_deleted = stored_version == 0;
            if was_deleted {
                self.cache.evict(&id);
            } else if i64::from(cached.version) < stored_version {
                // After a failure the poll comes round again.
                let _ = self.log.current(&id).await;
            }
        };
        stream::iter(stored_versions).for_each_concurrent(RELOADED_AT_ONCE, reload).await;
    }
}
