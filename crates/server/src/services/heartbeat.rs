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
use ninefold_tournament as tournament;
use tokio::sync::Mutex;

use super::clock::Clock;
use super::error::{Result, ignore_permanent_failure};
use super::game_cache::GameCache;
use super::game_log::GameLog;
use super::tournaments::log::TournamentLog;

const INTERVAL: Millis = 500;
/// After a start or a failure, a gap this long was an outage.
const OUTAGE: Millis = 1_200;
/// Otherwise it must be longer. A busy server's beat can be late, and giving time back to every
/// game would only make it busier.
const STALL: Millis = 4_000;
/// A request may have to wait for one beat to fail, but not for two.
const LONGEST_WAIT: Duration = Duration::from_secs(4);
const RESUMED_AT_ONCE: usize = 256;
/// No clock runs longer. A slow game that is due later gets back only an outage of an hour or more.
const LONGEST_CLOCK: Millis = 12 * HOUR;
const HOUR: Millis = 3_600_000;

#[derive(Clone)]
pub struct Heartbeat {
    server: Arc<str>,
    /// When the last beat was. None at the start, and after the database has failed.
    last: Arc<RwLock<Option<Millis>>>,
    one_at_a_time: Arc<Mutex<()>>,
    store: Store,
    cache: GameCache,
    log: GameLog,
    tournaments: TournamentLog,
    clock: Arc<dyn Clock>,
}

impl Heartbeat {
    pub fn new(
        store: &Store,
        cache: &GameCache,
        log: &GameLog,
        tournaments: &TournamentLog,
        server: &Arc<str>,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self {
            server: server.clone(),
            last: Arc::default(),
            one_at_a_time: Arc::default(),
            store: store.clone(),
            cache: cache.clone(),
            log: log.clone(),
            tournaments: tournaments.clone(),
            clock: clock.clone(),
        }
    }

    pub async fn beat_if_due(&self) -> Result<()> {
        self.beat_unless_within(INTERVAL).await
    }

    /// Comes before every command, so that no flag falls for time that is owed back: a beat that
    /// finds a gap before it resumes the timed games and the tournaments.
    pub async fn give_back_lost_time(&self) -> Result<()> {
        let beat = tokio::time::timeout(LONGEST_WAIT, self.beat_unless_within(STALL)).await;
        beat.map_err(|_| Refusal::Unavailable)?
    }

    /// A player may just have lost their move, so the next command must wait for a beat.
    pub fn suspect_outage(&self) {
        self.set_last(None);
    }

    fn last(&self) -> Option<Millis> {
        *self.last.read().expect("nothing panics while it holds the beat")
    }

    fn set_last(&self, at: Option<Millis>) {
        *self.last.write().expect("nothing panics while it holds the beat") = at;
    }

    async fn beat_unless_within(&self, age: Millis) -> Result<()> {
        let is_recent = || self.last().is_some_and(|last| (self.clock.now() - last).abs() < age);
        if is_recent() {
            return Ok(());
        }

        let _turn = self.one_at_a_time.lock().await;
        if is_recent() {
            return Ok(());
        }

        let beat = Box::pin(self.beat()).await;
        self.set_last(beat.as_ref().ok().copied());
        beat.map(|_| ())
    }

    /// Returns the time of the beat.
    async fn beat(&self) -> Result<Millis> {
        let servers = self.store.heartbeats().await?;
        let latest = servers.iter().map(|(_, at)| *at).max().unwrap_or(0);

        let longest_gap = if self.last().is_some() { STALL } else { OUTAGE };
        if self.clock.now() - latest >= longest_gap {
            self.resume_timed_games(latest).await?;
            self.resume_tournaments(latest).await?;
        }

        let at = self.clock.now();
        let games_are_in_play = self.cache.count() > 0 || self.store.has_deadlines().await?;
        if games_are_in_play {
            self.store.beat(&self.server, at).await?;
        }
        Ok(at)
    }

    async fn resume_timed_games(&self, since: Millis) -> Result<()> {
        let resume = |id: String| async move {
            ignore_permanent_failure(
                self.log.decide_and_append(&id, &Command::Resume { since }).await,
            )
        };

        let now = self.clock.now();
        let horizon = if now - since < HOUR { now + LONGEST_CLOCK } else { Millis::MAX };

        let ids = self.store.due_by(horizon).await?;
        stream::iter(ids.into_iter().map(Ok)).try_for_each_concurrent(RESUMED_AT_ONCE, resume).await
    }

    async fn resume_tournaments(&self, since: Millis) -> Result<()> {
        for id in self.store.tournaments_due_by(Millis::MAX).await? {
            let resume = tournament::Command::Resume { since };
            ignore_permanent_failure(self.tournaments.decide_and_append(&id, resume).await)?;
        }
        Ok(())
    }
}
