//! Notices time in which no one could play, and gives it back.
//!
//! While games are in play, each server notes twice a second that it runs. A gap in all those
//! notes means that the servers or the database were down, or that the laptop slept.

use std::sync::{Arc, RwLock};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use ninefold_store::Store;
use ninefold_table::{Command, Millis};

use crate::games::Games;
use crate::problem::{Problem, Result};
use crate::{chance, now};

const BEAT: Millis = 500;
/// After a start or a failure, a gap this long was an outage.
const OUTAGE: Millis = 1_200;
/// Otherwise it must be longer. A busy server's beat can be late, and giving time back to every
/// game would only make it busier.
const STALL: Millis = 4_000;
/// A server that is silent for this long has died, and its players' connections with it.
const DEAD: Millis = 5_000;

pub struct Pulse {
    /// This server's name among those that share the database.
    pub server: String,
    store: Store,
    /// None at the start, and after a beat has failed.
    last: RwLock<Option<Arc<Beat>>>,
    beating: tokio::sync::Mutex<()>,
}

struct Beat {
    at: Millis,
    servers: Vec<(String, Millis)>,
}

impl Pulse {
    pub fn new(store: Store) -> Self {
        Self { server: chance::id(), store, last: RwLock::default(), beating: Default::default() }
    }

    /// Comes before every command, so that no flag falls for time that is owed back.
    pub async fn catch_up(&self, games: &Games) -> Result<()> {
        self.beat_unless_within(STALL, games).await
    }

    pub async fn beat(&self, games: &Games) -> Result<()> {
        self.beat_unless_within(BEAT, games).await
    }

    /// Whether a server is known to have stopped. One that began since the last beat has not.
    pub fn has_died(&self, server: &str, last_heard_of: Millis) -> bool {
        let Some(last) = self.last() else { return false };
        let beat = last.servers.iter().find(|(name, _)| name == server).map_or(0, |(_, at)| *at);
        server != self.server && beat.max(last_heard_of) < last.at - DEAD
    }

    fn last(&self) -> Option<Arc<Beat>> {
        self.last.read().expect("nothing panics while it holds the beat").clone()
    }

    async fn beat_unless_within(&self, age: Millis, games: &Games) -> Result<()> {
        let is_recent = || self.last().is_some_and(|last| (now() - last.at).abs() < age);
        if is_recent() {
            return Ok(());
        }
        // While the database is down each beat fails slowly, and a request must not queue for many.
        let turn = tokio::time::timeout(Duration::from_secs(3), self.beating.lock()).await;
        let _turn = turn.map_err(|_| Problem::unavailable())?;
        if is_recent() {
            return Ok(());
        }
        let beat = self.take(games).await.map(Arc::new);
        *self.last.write().expect("nothing panics while it holds the beat") = beat.clone().ok();
        beat.map(drop)
    }

    async fn take(&self, games: &Games) -> Result<Beat> {
        let servers = self.store.pulses().await?;
        let since = servers.iter().map(|(_, at)| *at).max().unwrap_or(0);
        if now() - since >= self.last().map_or(OUTAGE, |_| STALL) {
            let resume = Command::Resume { since };
            let timed = stream::iter(self.store.due_by(Millis::MAX).await?).map(Ok);
            timed.try_for_each_concurrent(256, |id| resume_one(games, id, &resume)).await?;
        }
        if games.count() > 0 || self.store.has_due_games().await? {
            self.store.beat(&self.server, now()).await?;
        }
        Ok(Beat { at: now(), servers })
    }
}

async fn resume_one(games: &Games, id: String, resume: &Command) -> Result<()> {
    match games.run(&id, resume).await {
        Err(problem) if problem.is_passing() => Err(problem),
        // One damaged game must not stop all the others.
        _ => Ok(()),
    }
}
