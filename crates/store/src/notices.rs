//! How servers hear that something has changed.
//!
//! On PostgreSQL a NOTIFY is sent after the commit, since one inside it would serialise all
//! commits. It can be lost, so a server also compares [`Store::versions`] now and then.

use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::sync::broadcast;

use crate::pool::{DEADLINE, Pool, within};
use crate::{Error, Location, Result, Store};

const CHANNEL: &str = "ninefold";
/// They take at most half of the 8,000 bytes that a notification holds.
const NOTICES_PER_NOTIFY: usize = 160;
const LONGEST_BACKLOG: usize = 1_024;
/// Each server calls [`Store::ping`] more often, so a listener that hears nothing has gone deaf.
const LONGEST_SILENCE: Duration = Duration::from_secs(8);

#[derive(Clone, Debug)]
pub enum Notice {
    /// A game's id, and its version. That of a deleted game is 0.
    Game(String, u32),
    /// Someone has come to the game with this id, or left it.
    Presence(String),
    /// The player with this id has another online game, or has lost a token.
    Player(String),
}

impl Notice {
    fn text(&self) -> String {
        match self {
            Self::Game(id, version) => format!("{id}:{version} "),
            Self::Presence(game) => format!("{game}:presence "),
            Self::Player(id) => format!("{id}:player "),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':')? {
            (game, "presence") => Self::Presence(game.into()),
            (id, "player") => Self::Player(id.into()),
            (id, version) => Self::Game(id.into(), version.parse().ok()?),
        })
    }
}

#[derive(Clone)]
pub(crate) struct Announcer {
    writes: Pool,
    /// Stands in for NOTIFY on SQLite.
    this_server: broadcast::Sender<Vec<Notice>>,
}

impl Announcer {
    pub fn new(writes: &Pool) -> Self {
        Self { writes: writes.clone(), this_server: broadcast::Sender::new(LONGEST_BACKLOG) }
    }

    pub fn announce(&self, notices: Vec<Notice>) {
        if notices.is_empty() {
            return;
        }
        if !self.writes.is_shared() {
            // A command such as `reset-password` has no listener.
            let _ = self.this_server.send(notices);
            return;
        }

        let writes = self.writes.clone();
        tokio::spawn(async move {
            if let Err(error) = notify_all(&writes, &notices).await {
                tracing::debug!(%error, "a notification was lost");
            }
        });
    }
}

async fn notify_all(pool: &Pool, notices: &[Notice]) -> Result<()> {
    for some in notices.chunks(NOTICES_PER_NOTIFY) {
        notify(pool, some.iter().map(Notice::text).collect()).await?;
    }
    Ok(())
}

async fn notify(pool: &Pool, payload: String) -> Result<()> {
    pool.execute(sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload)).await
}

pub enum Listener {
    ThisServer(broadcast::Receiver<Vec<Notice>>),
    AllServers(Box<PgListener>),
}

impl Listener {
    /// Waits for the next notices. After a failure some may have been missed.
    pub async fn next(&mut self) -> Result<Vec<Notice>> {
        let missed = || Error::Unavailable("notices were missed".into());

        match self {
            Self::ThisServer(receiver) => receiver.recv().await.map_err(|_| missed()),
            Self::AllServers(listener) => {
                let heard =
                    within(LONGEST_SILENCE, listener.try_recv()).await?.ok_or_else(missed)?;
                Ok(heard.payload().split(' ').filter_map(Notice::parse).collect())
            }
        }
    }
}

impl Store {
    pub async fn listen(&self) -> Result<Listener> {
        let Location::Postgres(url) = &self.location else {
            return Ok(Listener::ThisServer(self.announcer.this_server.subscribe()));
        };

        let mut listener = within(DEADLINE, PgListener::connect(url)).await?;
        within(DEADLINE, listener.listen(CHANNEL)).await?;
        Ok(Listener::AllServers(Box::new(listener)))
    }

    /// Gives the listeners on PostgreSQL something to hear.
    pub async fn ping(&self) -> Result<()> {
        notify(&self.writes, String::new()).await
    }

    /// The notices that would tell of these games as they are now, on PostgreSQL.
    pub async fn versions(&self, ids: &[String]) -> Result<Vec<Notice>> {
        let sql = "SELECT id, COALESCE((SELECT MAX(seq) FROM events WHERE game = id), 0)
            FROM unnest(string_to_array($1, ' ')) AS id";
        let versions: Vec<(String, i64)> =
            self.reads.fetch(sqlx::query(sql).bind(ids.join(" "))).await?;

        Ok(versions.into_iter().map(|(id, version)| Notice::Game(id, version as u32)).collect())
    }
}
