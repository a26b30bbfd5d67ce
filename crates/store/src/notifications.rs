//! How servers on one PostgreSQL tell each other that a game has changed.
//!
//! A NOTIFY is sent after the commit, since one inside it would serialise all commits. It can be
//! lost, so a server also compares [`Store::versions`] now and then.

use ninefold_table::Game;
use sqlx::AnyPool;
use sqlx::postgres::PgListener;

use crate::{Location, Result, Store};

const CHANNEL: &str = "ninefold";

pub struct Notifications(PgListener);

impl Store {
    /// Starts to listen. None for a database that only one server uses.
    pub async fn notifications(&self) -> Result<Option<Notifications>> {
        let Location::Postgres(url) = &self.location else { return Ok(None) };

        let mut listener = PgListener::connect(url).await?;
        listener.listen(CHANNEL).await?;
        Ok(Some(Notifications(listener)))
    }

    /// The stored version of each of these games, on PostgreSQL. A deleted game's is 0.
    pub async fn versions(&self, ids: &[String]) -> Result<Vec<(String, i64)>> {
        let sql = "SELECT id, COALESCE((SELECT MAX(seq) FROM events WHERE game = id), 0)
            FROM unnest(string_to_array($1, ' ')) AS id";
        Ok(sqlx::query_as(sql).bind(ids.join(" ")).fetch_all(&self.reads).await?)
    }
}

impl Notifications {
    /// Waits for the next commit of any server, and gives the id and version of its games.
    pub async fn next(&mut self) -> Result<Vec<(String, i64)>> {
        let notification = self.0.recv().await?;

        let games = notification.payload().split(' ').filter_map(|game| game.split_once(':'));
        Ok(games.filter_map(|(id, version)| Some((id.into(), version.parse().ok()?))).collect())
    }
}

/// Tells of these games in the background.
pub(crate) fn send<'a>(pool: AnyPool, games: impl Iterator<Item = &'a Game>) {
    // A full batch takes about 4,600 of the 8,000 bytes that a notification holds.
    let payload: String = games.map(|game| format!("{}:{} ", game.id, game.version)).collect();

    tokio::spawn(async move {
        let notify = sqlx::query("SELECT pg_notify($1, $2)").bind(CHANNEL).bind(payload);
        if let Err(error) = notify.execute(&pool).await {
            tracing::debug!(%error, "a notification was lost");
        }
    });
}
