//! The games in play: a cache of their state, and who watches each.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use ninefold_store::Store;
use ninefold_table::{Change, Command, Game};
use tokio::sync::watch;

use crate::problem::{Problem, Result};
use crate::view::{Shown, Written};
use crate::{chance, now};

/// A game that no one watches leaves memory after this long.
const IDLE: Duration = Duration::from_secs(30);

pub struct Games {
    store: Store,
    live: Mutex<HashMap<String, Live>>,
}

struct Live {
    game: watch::Sender<Arc<Game>>,
    changed: Instant,
    written: Option<Arc<Written>>,
}

impl Games {
    pub fn new(store: Store) -> Self {
        Self { store, live: Mutex::default() }
    }

    /// Decides a command and stores its event. The cache may be behind another server's, so a
    /// lost race, or an answer that stores nothing, is checked against the database.
    pub async fn run(&self, id: &str, command: &Command) -> Result<Arc<Game>> {
        let mut game = self.cached(id).await?;
        loop {
            let now = now();
            game = match game.decide(command, now) {
                Ok(Some(change)) => match self.commit(change).await? {
                    // A flag fell first, and the command has yet to get its answer.
                    Some(ended) if game.lapsed(now).is_some() => ended,
                    Some(changed) => return Ok(changed),
                    None => self.fresh(id).await?,
                },
                unchanged => match self.store.newer(&game).await? {
                    Some(newer) => self.publish(newer),
                    None => return Ok(unchanged.map(|_| game)?),
                },
            };
        }
    }

    /// Stores a change and then shows it to the watchers. None if another change came first.
    pub async fn commit(&self, change: Change) -> Result<Option<Arc<Game>>> {
        Ok(self.store.append(change).await?.map(|game| self.publish(game)))
    }

    /// The game as the database has it now.
    pub async fn fresh(&self, id: &str) -> Result<Arc<Game>> {
        let Some(game) = self.peek(id) else { return self.load(id).await };
        Ok(self.store.newer(&game).await?.map_or(game, |newer| self.publish(newer)))
    }

    pub async fn watch(&self, id: &str) -> Result<watch::Receiver<Arc<Game>>> {
        let game = self.fresh(id).await?;
        let mut live = self.lock();
        Ok(live.entry(game.id.clone()).or_insert_with(|| Live::new(game)).game.subscribe())
    }

    /// A game as the player with this id sees it.
    pub fn show(&self, game: &Game, viewer: Option<&str>) -> Shown {
        let kept = self.lock().get(&game.id).and_then(|live| live.written.clone());
        let written = kept.filter(|kept| kept.version == game.version).unwrap_or_else(|| {
            let written = Arc::new(Written::of(game));
            self.lock()
                .entry(game.id.clone())
                .and_modify(|live| live.written = Some(written.clone()));
            written
        });
        written.shown_to(game, viewer)
    }

    /// The game if it is in memory.
    pub fn peek(&self, id: &str) -> Option<Arc<Game>> {
        self.lock().get(id).map(|live| live.game.borrow().clone())
    }

    pub fn ids(&self) -> Vec<String> {
        self.lock().keys().cloned().collect()
    }

    pub fn count(&self) -> usize {
        self.lock().len()
    }

    /// Drops a game whose stored events were rewritten. Its watchers reconnect.
    pub fn forget(&self, id: &str) {
        self.lock().remove(id);
    }

    pub fn let_idle_go(&self) {
        self.lock()
            .retain(|_, live| live.game.receiver_count() > 0 || live.changed.elapsed() < IDLE);
    }

    async fn cached(&self, id: &str) -> Result<Arc<Game>> {
        match self.peek(id) {
            Some(game) => Ok(game),
            None => self.load(id).await,
        }
    }

    async fn load(&self, id: &str) -> Result<Arc<Game>> {
        let game = if chance::is_id(id) { self.store.load(id).await? } else { None };
        Ok(self.publish(game.ok_or_else(|| Problem::not_found("There is no such game."))?))
    }

    fn publish(&self, game: Game) -> Arc<Game> {
        let game = Arc::new(game);
        let mut live = self.lock();
        let live = live.entry(game.id.clone()).or_insert_with(|| Live::new(game.clone()));
        if live.game.borrow().version < game.version {
            live.game.send_replace(game.clone());
            live.changed = Instant::now();
        }
        game
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Live>> {
        self.live.lock().expect("nothing panics while it holds the cache")
    }
}

impl Live {
    fn new(game: Arc<Game>) -> Self {
        Self { game: watch::Sender::new(game), changed: Instant::now(), written: None }
    }
}
