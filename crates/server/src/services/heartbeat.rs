//! Notices time in which no one could play, and gives it back.
//!
//! While games are in play, each server stores a heartbeat twice a second. A gap in the beats of
//! all servers means that they or the database were down, or that the laptop slept.

use std::sync::{Arc, RwLock};
use std::time::Duration;

use futures_util::{TryStreamExt, stream};
use ninefold_api::Refusal;
use ninefold_store::Store;
use ninefold_table::{Command, Millis};
use tokio::sync::Mutex;

use super::clock::Clock;
use super::error::Result;
use super::game_cache::GameCache;
use super::game_log::GameLog;
use super::random;

const INTERVAL: Millis = 500;
/// After a start or a failure, a gap this long was an outage.
const OUTAGE: Millis = 1_200;
/// Otherwise it must be longer. A busy server's beat can be late, and giving time back to every
/// game would only make it busier.
const STALL: Millis = 4_000;
/// A server that is silent for this long has died, and its players' connections with it.
const DEAD: Millis = 5_000;
/// While the database is down each beat fails slowly, and a request must not queue for many.
const LOCK_TIMEOUT: Duration = Duration::from_secs(3);
const RESUMED_AT_ONCE: usize = 256;

#[derive(Clone)]
pub struct Heartbeat {
    /// This server's name among those that share the database.
    pub server: Arc<str>,
    /// None at the start, and after a beat has failed.
    last: Arc<RwLock<Option<Arc<Beat>>>>,
    one_at_a_time: Arc<Mutex<()>>,
    store: Store,
    cache: GameCache,
    log: GameLog,
    clock: Arc<dyn Clock>,
}

struct Beat {
    at: Millis,
    /// Each server's name, and its latest beat then.
    servers: Vec<(String, Millis)>,
}

impl Heartbeat {
    pub fn new(store: &Store, cache: &GameCache, log: &GameLog, clock: &Arc<dyn Clock>) -> Self {
        Self {
            server: random::id().into(),
            last: Arc::default(),
            one_at_a_time: Arc::default(),
            store: store.clone(),
            cache: cache.clone(),
            log: log.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn beat_if_due(&self) -> Result<()> {
        self.beat_unless_within(INTERVAL).await
    }

    /// Comes before every command, so that no flag falls for time that is owed back: a beat that
    /// finds a gap before it resumes the timed games.
    pub async fn give_back_lost_time(&self) -> Result<()> {
        self.beat_unless_within(STALL).await
    }

    /// Whether a server is known to have stopped. One that began since the last beat has not.
    pub fn has_died(&self, server: &str, last_heard_of: Millis) -> bool {
        let Some(last) = self.last() else { return false };
        let its_beat = last.servers.iter().find(|(name, _)| name == server);
        let last_sign = its_beat.map_or(0, |(_, at)| *at).max(last_heard_of);

        server != &*self.server && last_sign < last.at - DEAD
    }

    fn last(&self) -> Option<Arc<Beat>> {
        self.last.read().expect("nothing panics while it holds the beat").clone()
    }

    async fn beat_unless_within(&self, age: Millis) -> Result<()> {
        let is_recent = || self.last().is_some_and(|last| (self.clock.now() - last.at).abs() < age);
        if is_recent() {
            return Ok(());
        }

        let turn = tokio::time::timeout(LOCK_TIMEOUT, self.one_at_a_time.lock()).await;
        let _turn = turn.map_err(|_| Refusal::Unavailable)?;
        if is_recent() {
            return Ok(());
        }

        let beat = self.beat().await.map(Arc::new);
        *self.last.write().expect("nothing panics while it holds the beat") =
            beat.as_ref().ok().cloned();
        beat.map(|_| ())
    }

    async fn beat(&self) -> Result<Beat> {
        let servers = self.store.heartbeats().await?;
        let latest = servers.iter().map(|(_, at)| *at).max().unwrap_or(0);

        let longest_gap = if self.last().is_some() { STALL } else { OUTAGE };
        if self.clock.now() - latest >= longest_gap {
            self.resume_timed_games(latest).await?;
        }

        let at = self.clock.now();
        let games_are_in_play = self.cache.count() > 0 || self.store.has_deadlines().await?;
        if games_are_in_play {
            self.store.beat(&self.server, at).await?;
        }
        Ok(Beat { at, servers })
    }

    async fn resume_timed_games(&self, since: Millis) -> Result<()> {
        let resume = |id: String| async move {
            match self.log.decide_and_append(&id, &Command::Resume { since }).await {
                Err(error) if error.is_temporary() => Err(error),
                // One damaged game must not stop all the others.
                _ => Ok(()),
            }
        };

        let ids = self.store.due_by(Millis::MAX).await?;
        stream::iter(ids.into_iter().map(Ok)).try_for_each_concurrent(RESUMED_AT_ONCE, resume).await
    }
}
