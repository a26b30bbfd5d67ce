//! Keeps the cache and the players' streams up with what the store announces, which on PostgreSQL
//! is also what other servers do.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use ninefold_store::{Listener, Notice, Store};

use super::error::Result;
use super::game_cache::GameCache;
use super::game_log::GameLog;
use super::inbox::Inboxes;
use super::presence::Presence;

const POLL_INTERVAL: Duration = Duration::from_secs(3);
const GAMES_PER_POLL: usize = 1_000;
const RELOADED_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Notices {
    store: Store,
    cache: GameCache,
    log: GameLog,
    presence: Presence,
    inboxes: Inboxes,
}

impl Notices {
    pub fn new(
        store: &Store,
        cache: &GameCache,
        log: &GameLog,
        presence: &Presence,
        inboxes: &Inboxes,
    ) -> Self {
        Self {
            store: store.clone(),
            cache: cache.clone(),
            log: log.clone(),
            presence: presence.clone(),
            inboxes: inboxes.clone(),
        }
    }

    /// Returns only when the database fails.
    pub async fn follow(&self) -> Result<()> {
        let listener = self.store.listen().await?;
        self.inboxes.alert_all();

        tokio::select! {
            failure = self.listen(listener) => failure,
            failure = self.poll(), if self.store.is_shared() => failure,
        }
    }

    async fn listen(&self, mut listener: Listener) -> Result<()> {
        loop {
            self.heed(listener.next().await?).await?;
        }
    }

    /// Finds the changes whose notices were lost, and the players whose server has died.
    async fn poll(&self) -> Result<()> {
        loop {
            self.store.ping().await?;

            for ids in self.cache.ids().chunks(GAMES_PER_POLL) {
                self.heed(self.store.versions(ids).await?).await?;
                self.presence.refresh(ids).await?;
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    async fn heed(&self, notices: Vec<Notice>) -> Result<()> {
        let mut outdated = Vec::new();
        let mut visited = Vec::new();

        for notice in notices {
            match notice {
                Notice::Player(id) => self.inboxes.alert(&id),
                Notice::Presence(id) if self.cache.get(&id).is_some() => visited.push(id),
                Notice::Game(id, 0) => self.cache.evict(&id),
                Notice::Game(id, version) if self.is_behind(&id, version) => outdated.push(id),
                Notice::Presence(_) | Notice::Game(..) => {}
            }
        }

        // After a failure the poll comes round again.
        let reload = |id: String| async move { drop(self.log.current(&id).await) };
        stream::iter(outdated).for_each_concurrent(RELOADED_AT_ONCE, reload).await;

        if visited.is_empty() { Ok(()) } else { self.presence.refresh(&visited).await }
    }

    fn is_behind(&self, id: &str, version: u32) -> bool {
        self.cache.get(id).is_some_and(|cached| cached.version < version)
    }
}
