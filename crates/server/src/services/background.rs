//! What a server does though no one asks.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use ninefold_store::Store;
use ninefold_table::{Command, DAY, Millis};

use super::cleanup::Cleanup;
use super::clock::Clock;
use super::error::Result;
use super::game_cache::GameCache;
use super::games::Games;
use super::heartbeat::Heartbeat;
use super::inbox::Inboxes;
use super::limits::Limits;
use super::notices::Notices;
use super::openings::Openings;
use super::presence::Presence;
use super::push::sender::Push;
use super::shutdown::Shutdown;
use super::tournaments::cache::TournamentCache;
use super::tournaments::director::Director;

const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(1);
const MINUTE: Millis = 60_000;
const SETTLED_AT_ONCE: usize = 64;

pub struct Background {
    shutdown: Shutdown,
}

impl Background {
    pub fn new(shutdown: &Shutdown) -> Self {
        Self { shutdown: shutdown.clone() }
    }

    pub fn start_heartbeat(&self, heartbeat: &Heartbeat) {
        self.repeat(Duration::from_millis(100), heartbeat.clone(), |heartbeat| async move {
            heartbeat.beat_if_due().await
        });
    }

    /// Lets flags fall, and has the computer make the moves that it still owes: `Games::run`
    /// prompts it after any command, even one that stores nothing.
    pub fn start_deadlines(&self, store: &Store, games: &Games, clock: &Arc<dyn Clock>) {
        let needs = (store.clone(), games.clone(), clock.clone());

        self.repeat(Duration::from_millis(200), needs, |(store, games, clock)| async move {
            let due = store.due_by(clock.now()).await?;
            let settle = |id: String| {
                let games = games.clone();
                async move { games.run(&id, Command::Lapse).await.map(|_| ()) }
            };

            // One game's failure must not keep the others waiting, so it is looked at last.
            let settled = stream::iter(due).map(settle).buffer_unordered(SETTLED_AT_ONCE);
            let outcomes: Vec<Result<()>> = settled.collect().await;
            outcomes.into_iter().collect()
        });
    }

    /// The pause lets the leases of a crowd share their commits, which moves have to wait for.
    pub fn start_saving_leases(&self, presence: &Presence) {
        self.repeat(Duration::from_millis(30), presence.clone(), |it| async move {
            it.save_soon().await
        });
    }

    pub fn start_following_notices(&self, notices: Notices) {
        self.repeat(PAUSE_AFTER_FAILURE, notices, |notices| async move { notices.follow().await });
    }

    pub fn start_tournaments(&self, director: &Director) {
        let pause = Duration::from_millis(200);

        self.repeat(pause, director.clone(), |it| async move { it.settle_all().await });
        self.repeat(pause, director.log.clone(), |it| async move { it.refresh_watched().await });
    }

    pub fn start_pushing(&self, push: &Push) {
        self.repeat(Duration::from_secs(1), push.clone(), |it| async move { it.send_due().await });
    }

    pub fn start_counting_openings(&self, openings: &Openings) {
        self.repeat(Duration::from_secs(1), openings.clone(), |it| async move {
            it.count_finished_games().await
        });
    }

    pub fn start_noting_who_is_online(&self, inboxes: &Inboxes) {
        self.repeat(
            Duration::from_secs(3),
            inboxes.clone(),
            |it| async move { it.note_online().await },
        );
    }

    pub fn start_eviction(
        &self,
        cache: &GameCache,
        tournaments: &TournamentCache,
        limits: &Limits,
        inboxes: &Inboxes,
    ) {
        let needs = (cache.clone(), tournaments.clone(), limits.clone(), inboxes.clone());

        self.repeat(
            Duration::from_secs(10),
            needs,
            |(cache, tournaments, limits, inboxes)| async move {
                cache.evict_idle();
                tournaments.evict_idle();
                limits.evict_idle();
                inboxes.evict_idle();
                Ok(())
            },
        );
        self.repeat(Duration::from_millis(500), cache.clone(), |cache| async move {
            cache.forget_json();
            Ok(())
        });
    }

    /// The first daily round waits a little, since a server has enough to do as its players return.
    pub fn start_cleanup(&self, cleanup: Cleanup) {
        self.schedule(0, 5 * MINUTE, cleanup.clone(), Cleanup::often);
        self.schedule(10 * MINUTE, DAY, cleanup, Cleanup::daily);
    }

    /// Runs a job by the time of day, which goes on while a laptop sleeps.
    fn schedule<Round>(
        &self,
        first: Millis,
        period: Millis,
        cleanup: Cleanup,
        job: fn(Cleanup) -> Round,
    ) where
        Round: Future<Output = Result<()>> + Send + 'static,
    {
        let mut due_at = cleanup.clock.now() + first;

        self.spawn(async move {
            loop {
                let now = cleanup.clock.now();
                if due_at <= now {
                    let has_failed = job(cleanup.clone()).await.is_err();
                    due_at = now + if has_failed { MINUTE } else { period };
                }
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        });
    }

    /// Runs a job until shutdown.
    pub fn spawn(&self, job: impl Future<Output = ()> + Send + 'static) {
        let shutdown = self.shutdown.clone();
        self.shutdown.spawn(async move { shutdown.interrupt(job).await });
    }

    /// Runs a job again and again on a clone of what it needs, with a pause between. A failure is
    /// logged where it arises, and the next round tries again.
    fn repeat<Needs, Round>(&self, pause: Duration, needs: Needs, job: fn(Needs) -> Round)
    where
        Needs: Clone + Send + 'static,
        Round: Future<Output = Result<()>> + Send + 'static,
    {
        self.spawn(async move {
            loop {
                let has_failed = job(needs.clone()).await.is_err();
                let pause = if has_failed { pause.max(PAUSE_AFTER_FAILURE) } else { pause };
                tokio::time::sleep(pause).await;
            }
        });
    }
}
