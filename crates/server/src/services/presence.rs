//! Who is connected to an online game.
//!
//! Each connection holds a lease on its player's seat. This server stores a row for each seat that
//! has any, and what a game shows is read from the rows of all servers. A row lasts until it is
//! ended, or until its server's heartbeat stops.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use ninefold_api::Refusal;
use ninefold_rules::Mark;
use ninefold_store::Store;
use ninefold_table::{self as table, Game, Millis};
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use super::clock::Clock;
use super::error::Result;
use super::game_cache::{GameCache, Watcher};
use super::leases::{Leases, Seat};

const SAVE_INTERVAL: Duration = Duration::from_millis(100);
const SAVE_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Presence(Arc<Parts>);

struct Parts {
    leases: Mutex<Leases>,
    save_now: Notify,
    saved: watch::Sender<()>,
    /// Held from reading the rows to showing them, so that no older reading replaces a newer.
    refreshing: tokio::sync::Mutex<()>,
    server: Arc<str>,
    store: Store,
    cache: GameCache,
    clock: Arc<dyn Clock>,
}

/// Its player counts as connected until it is dropped.
pub struct Lease {
    presence: Presence,
    pub seat: Seat,
    /// How long after that they still do.
    pub linger: Millis,
}

impl Presence {
    pub(super) async fn start(
        store: &Store,
        cache: &GameCache,
        server: &Arc<str>,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        if !store.is_shared()
            && let Err(error) = store.end_leases_of_earlier_servers(server, clock.now()).await
        {
            tracing::warn!(%error, "the last run's connections could not be ended");
        }

        Self(Arc::new(Parts {
            leases: Mutex::default(),
            save_now: Notify::new(),
            saved: watch::Sender::new(()),
            refreshing: tokio::sync::Mutex::default(),
            server: server.clone(),
            store: store.clone(),
            cache: cache.clone(),
            clock: clock.clone(),
        }))
    }

    /// Takes a lease, and waits until all servers can know of it.
    pub(super) async fn lease(&self, seat: Seat, watcher: &Watcher) -> Lease {
        self.leases().open(&seat, watcher);
        let lease = Lease { presence: self.clone(), seat, linger: 0 };

        // Without a database no game can be claimed either, and saving is tried again.
        let _ = self.until_saved(&lease.seat).await;
        lease
    }

    /// Comes before a decision that rests on someone's absence.
    pub(super) async fn catch_up(&self, game: &str) -> Result<()> {
        for mark in Mark::ALL {
            self.until_saved(&(game.into(), mark)).await?;
        }
        self.refresh(&[game.into()]).await
    }

    /// Who is at each of these games.
    pub(super) async fn of(&self, games: &[Game]) -> Result<Vec<table::Presence>> {
        let online = games.iter().filter(|game| game.is_online());
        let ids: Vec<_> = online.map(|game| game.id.clone()).collect();
        let found = self.0.store.presence(&ids, &self.0.server, self.0.clock.now()).await?;

        Ok(games.iter().map(|game| found.get(&game.id).copied().unwrap_or_default()).collect())
    }

    /// Shows the watchers of these games who is there now.
    pub(super) async fn refresh(&self, ids: &[String]) -> Result<()> {
        let Parts { refreshing, server, store, cache, clock, .. } = &*self.0;
        let turn = timeout(SAVE_TIMEOUT, refreshing.lock()).await;
        let _turn = turn.map_err(|_| Refusal::Unavailable)?;

        let found = store.presence(ids, server, clock.now()).await?;
        for id in ids {
            cache.set_presence(id, found.get(id).copied().unwrap_or_default());
        }
        Ok(())
    }

    /// One job calls this, again and again.
    pub(super) async fn save_soon(&self) -> Result<()> {
        let _ = timeout(SAVE_INTERVAL, self.0.save_now.notified()).await;
        self.save().await
    }

    /// Stores the leases that have begun or ended.
    pub(crate) async fn save(&self) -> Result<()> {
        let now = self.0.clock.now();
        let rows = self.leases().unsaved(now);

        if !rows.is_empty() {
            self.0.store.save_leases(&self.0.server, &rows).await?;
            self.refresh(&rows.iter().map(|row| row.game.clone()).collect::<Vec<_>>()).await?;
            self.leases().note_saved(rows);
        }
        self.0.saved.send_replace(());
        Ok(())
    }

    async fn until_saved(&self, seat: &Seat) -> Result<()> {
        let is_saved = |_: &()| self.leases().is_saved(seat, self.0.clock.now());
        let mut rounds = self.0.saved.subscribe();

        self.0.save_now.notify_one();
        let waited = timeout(SAVE_TIMEOUT, rounds.wait_for(is_saved)).await;
        if waited.is_ok() { Ok(()) } else { Err(Refusal::Unavailable.into()) }
    }

    fn leases(&self) -> MutexGuard<'_, Leases> {
        self.0.leases.lock().expect("nothing panics while it holds the leases")
    }
}

impl Lease {
    pub fn set_lag(&self, lag: Millis) {
        self.presence.leases().set_lag(&self.seat, lag);
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let now = self.presence.0.clock.now();
        self.presence.leases().close(&self.seat, self.linger, now);
    }
}
