//! The latest known state of the tournaments in use, and who watches each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use ninefold_table::Millis;
use ninefold_tournament::Tournament;
use tokio::sync::watch;

use crate::services::clock::Clock;

/// A tournament that no one watches leaves memory this long after its last use.
const IDLE: Millis = 60_000;

pub struct Entry {
    pub state: watch::Sender<Arc<Tournament>>,
    /// This server changes a tournament one command at a time, or a class that joins at once would
    /// keep outrunning each other.
    pub turn: tokio::sync::Mutex<()>,
}

impl Entry {
    pub fn known(&self) -> Arc<Tournament> {
        self.state.borrow().clone()
    }

    /// Keeps a stored state and shows it to the watchers, unless they have seen a later one.
    pub fn publish(&self, tournament: Tournament) -> Arc<Tournament> {
        self.state.send_if_modified(|known| {
            let is_newer = known.version < tournament.version;
            if is_newer {
                *known = Arc::new(tournament);
            }
            is_newer
        });
        self.known()
    }
}

/// Each with the time of its last use.
type Entries = HashMap<String, (Arc<Entry>, Millis)>;

#[derive(Clone)]
pub struct TournamentCache {
    entries: Arc<Mutex<Entries>>,
    clock: Arc<dyn Clock>,
}

impl TournamentCache {
    pub fn new(clock: &Arc<dyn Clock>) -> Self {
        Self { entries: Arc::default(), clock: clock.clone() }
    }

    pub fn get(&self, id: &str) -> Option<Arc<Entry>> {
        let mut entries = self.lock();
        let (entry, used_at) = entries.get_mut(id)?;

        *used_at = self.clock.now();
        Some(entry.clone())
    }

    pub fn add(&self, tournament: Tournament) -> Arc<Entry> {
        let id = tournament.id.clone();
        let entry =
            Entry { state: watch::Sender::new(Arc::new(tournament)), turn: Default::default() };

        self.lock().entry(id).or_insert((Arc::new(entry), self.clock.now())).0.clone()
    }

    /// The version that each watched tournament has here, by its id.
    pub fn watched(&self) -> HashMap<String, u32> {
        let entries = self.lock();
        let watched = entries.iter().filter(|(_, (entry, _))| !entry.state.is_closed());
        watched.map(|(id, (entry, _))| (id.clone(), entry.known().version)).collect()
    }

    /// Drops a tournament that was deleted, which ends the wait of its watchers.
    pub fn evict(&self, id: &str) {
        self.lock().remove(id);
    }

    pub fn evict_idle(&self) {
        let idle_since = self.clock.now() - IDLE;
        self.lock().retain(|_, (entry, used_at)| !entry.state.is_closed() || *used_at > idle_since);
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().expect("nothing panics while it holds the cache")
    }
}
