//! The latest known state of the games in play, and who watches each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};

use ninefold_table::{Game, Millis, Presence};
use tokio::sync::watch;

use super::clock::Clock;
use super::snapshot::Snapshot;

/// A game that no one watches leaves memory after this long.
const IDLE: Millis = 30_000;

/// Holds a game's latest state, and wakes its holder at each change. A slow watcher skips states,
/// so nothing queues for it.
pub type Watcher = watch::Receiver<Arc<Snapshot>>;

#[derive(Clone)]
pub struct GameCache {
    entries: Arc<Mutex<HashMap<String, Entry>>>,
    clock: Arc<dyn Clock>,
}

struct Entry {
    game: watch::Sender<Arc<Snapshot>>,
    changed_at: Millis,
}

impl GameCache {
    pub fn new(clock: &Arc<dyn Clock>) -> Self {
        Self { entries: Arc::default(), clock: clock.clone() }
    }

    pub fn get(&self, id: &str) -> Option<Arc<Snapshot>> {
        self.lock().get(id).map(|entry| entry.game.borrow().clone())
    }

    /// Keeps a stored state and shows it to the watchers, unless they have seen a later one. The
    /// presence counts only for a game that is not here yet.
    pub fn publish(&self, game: Game, presence: Presence) -> Arc<Snapshot> {
        let mut entries = self.lock();
        let presence = entries.get(&game.id).map_or(presence, |entry| entry.game.borrow().presence);
        let game = Arc::new(Snapshot::new(game, presence));
        let entry = entries.entry(game.id.clone()).or_insert_with(|| self.entry_for(&game));

        if entry.game.borrow().version < game.version {
            entry.game.send_replace(game.clone());
            entry.changed_at = self.clock.now();
        }
        game
    }

    pub fn set_presence(&self, id: &str, presence: Presence) {
        let entries = self.lock();
        let Some(entry) = entries.get(id) else { return };

        let known = entry.game.borrow().clone();
        if known.presence != presence {
            entry.game.send_replace(Arc::new(Snapshot::new(Game::clone(&known), presence)));
        }
    }

    pub fn watch(&self, game: &Arc<Snapshot>) -> Watcher {
        let mut entries = self.lock();
        let entry = entries.entry(game.id.clone()).or_insert_with(|| self.entry_for(game));
        entry.game.subscribe()
    }

    pub fn ids(&self) -> Vec<String> {
        self.lock().keys().cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.lock().len()
    }

    /// Drops a game that was deleted, which ends the wait of its watchers.
    pub fn evict(&self, id: &str) {
        self.lock().remove(id);
    }

    pub fn evict_idle(&self) {
        let idle_since = self.clock.now() - IDLE;
        let is_in_use = |entry: &Entry| entry.game.receiver_count() > 0;

        self.lock().retain(|_, entry| is_in_use(entry) || entry.changed_at > idle_since);
    }

    /// JSON takes more memory than its game, and is seldom asked for after the first moment.
    pub fn forget_json(&self) {
        let games: Vec<_> = self.lock().values().map(|entry| entry.game.borrow().clone()).collect();
        games.iter().for_each(|game| game.forget_json());
    }

    fn entry_for(&self, game: &Arc<Snapshot>) -> Entry {
        Entry { game: watch::Sender::new(game.clone()), changed_at: self.clock.now() }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Entry>> {
        self.entries.lock().expect("nothing panics while it holds the cache")
    }
}
