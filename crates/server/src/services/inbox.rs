//! Each player's stream: who they are, and what their online games ask of them.
//!
//! It gives the whole state each time, so nothing is lost with a connection.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use ninefold_api::{self as api, Refusal};
use ninefold_store::{Listing, Store};
use ninefold_table::Millis;
use tokio::sync::watch;
use tokio::time::Instant;

use super::clock::Clock;
use super::error::{Error, Result};
use super::following::{Follower, Following};
use super::games::Games;
use super::sessions::{Me, Sessions};

const MAX_GAMES: i64 = 20;
const MAX_CHALLENGES: i64 = 10;
/// A player counts as online for this long after their stream was noted as open.
pub const ONLINE: Millis = 30_000;
/// A notice can be lost, and a command at the terminal sends none on SQLite.
const RELOAD_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Inboxes(Arc<Parts>);

struct Parts {
    /// By the player's id.
    alerts: Mutex<HashMap<String, watch::Sender<()>>>,
    store: Store,
    sessions: Sessions,
    games: Games,
    following: Following,
    clock: Arc<dyn Clock>,
}

pub struct Inbox {
    inboxes: Inboxes,
    /// None once their token no longer counts.
    me: Option<Me>,
    games: Vec<Follower>,
    challenges: Vec<api::Challenge>,
    alert: watch::Receiver<()>,
    reload_at: Instant,
}

impl Inboxes {
    pub(super) fn new(
        store: &Store,
        sessions: &Sessions,
        games: &Games,
        following: &Following,
        clock: &Arc<dyn Clock>,
    ) -> Self {
        Self(Arc::new(Parts {
            alerts: Mutex::default(),
            store: store.clone(),
            sessions: sessions.clone(),
            games: games.clone(),
            following: following.clone(),
            clock: clock.clone(),
        }))
    }

    pub fn open(&self, me: Me) -> Inbox {
        let alert = self.alerts().entry(me.id().into()).or_default().subscribe();
        let reload_at = Instant::now();
        Inbox {
            inboxes: self.clone(),
            me: Some(me),
            games: Vec::new(),
            challenges: Vec::new(),
            alert,
            reload_at,
        }
    }

    /// Has a player's streams look up again who they are, and which games they have.
    pub(super) fn alert(&self, player: &str) {
        if let Some(alert) = self.alerts().get(player) {
            alert.send_replace(());
        }
    }

    pub(super) fn alert_all(&self) {
        self.alerts().values().for_each(|alert| alert.send_replace(()));
    }

    pub(super) fn evict_idle(&self) {
        self.alerts().retain(|_, alert| !alert.is_closed());
    }

    /// Lets their friends see the players who have a stream open.
    pub(super) async fn note_online(&self) -> Result<()> {
        let players: Vec<_> = self
            .alerts()
            .iter()
            .filter(|(_, alert)| !alert.is_closed())
            .map(|(id, _)| id.clone())
            .collect();
        if players.is_empty() {
            return Ok(());
        }

        let now = self.0.clock.now();
        Ok(self.0.store.note_online(&players, now - ONLINE / 2, now).await?)
    }

    async fn challenges_to(&self, player: &str) -> Result<Vec<api::Challenge>> {
        let mut challenges = Vec::new();

        for id in self.0.store.challenges_to(player, MAX_CHALLENGES).await? {
            match self.0.games.known(&id).await {
                Err(Error(Refusal::NoSuchGame)) => {}
                game => challenges.push(api::Challenge::of(&*game?)),
            }
        }
        Ok(challenges)
    }

    /// The newest game is there even if it is over, for the offer of a rematch.
    async fn follow_games_of(&self, player: &str) -> Result<Vec<Follower>> {
        let Parts { store, following, .. } = &*self.0;
        let mut ids = store.open_online_games_of(player, MAX_GAMES).await?;
        for newest in store.games_of(player, Listing::Private, None, 1).await? {
            if !ids.contains(&newest) {
                ids.insert(0, newest);
            }
        }

        let mut games = Vec::new();
        for id in ids {
            match following.follow_from_afar(&id, player).await {
                Err(Error(Refusal::NoSuchGame)) => {}
                follower => games.push(follower?),
            }
        }
        Ok(games)
    }

    fn alerts(&self) -> MutexGuard<'_, HashMap<String, watch::Sender<()>>> {
        self.0.alerts.lock().expect("nothing panics while it holds the alerts")
    }
}

impl Inbox {
    pub async fn latest(&mut self) -> Result<api::Inbox> {
        let is_due = self.reload_at <= Instant::now();
        let old_followers = if is_due { Box::pin(self.reload()).await? } else { Vec::new() };
        let Some(me) = &self.me else {
            return Ok(api::Inbox { player: None, games: Vec::new(), challenges: Vec::new() });
        };

        let mut games = Vec::new();
        for follower in &mut self.games {
            let game = follower.latest().await?;
            games.extend(api::InboxGame::of(&game, &game.presence, me.id()));
        }

        // Only now do the new followers hold their leases.
        drop(old_followers);
        Ok(api::Inbox {
            player: Some(me.as_seen_by_self()),
            games,
            challenges: self.challenges.clone(),
        })
    }

    /// Waits until `latest` may give something new. Fails once the player is signed out.
    pub async fn changed(&mut self) -> Result<()> {
        self.me.as_ref().ok_or(Refusal::BadToken)?;
        let mut games: FuturesUnordered<_> = self.games.iter_mut().map(Follower::changed).collect();

        let needs_reload = tokio::select! {
            Some(changed) = games.next() => changed.is_err(),
            _ = self.alert.changed() => true,
            () = tokio::time::sleep_until(self.reload_at) => true,
        };
        if needs_reload {
            self.reload_at = Instant::now();
        }
        Ok(())
    }

    /// Returns the followers that it has replaced.
    async fn reload(&mut self) -> Result<Vec<Follower>> {
        let Some(known) = &self.me else { return Ok(Vec::new()) };
        self.alert.mark_unchanged();

        let games = self.inboxes.follow_games_of(known.id()).await?;
        self.challenges = self.inboxes.challenges_to(known.id()).await?;
        self.me = self.inboxes.0.sessions.holder_of(known.token.clone(), known.language).await?;
        self.reload_at = Instant::now() + RELOAD_INTERVAL;
        Ok(std::mem::replace(&mut self.games, games))
    }
}
