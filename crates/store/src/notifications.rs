//! How servers on one PostgreSQL tell each other that a game has changed.
//!
//! Hints are sent after the commit, since a NOTIFY inside it would serialise all commits. They
//! can be lost, so a server also compares [`Store::versions`] now and then.

use ninefold_table::Game;
use sqlx::AnyPool;
use sqlx::postgres::PgListener;

use crate::{Location, Result, Store};

pub struct Notifications(PgListener);

impl Store {
    /// Starts to listen. None for a database that only one server uses.
    pub async fn notifications(&self) -> Result<Option<Notifications>> {
        let Location::Postgres(url) = &self.location else { return Ok(None) };
        let mut listener = PgListener::connect(url).await?;
        listener.listen("ninefold").await?;
        Ok(Some(Notifications(listener)))
    }

    /// The stored version of each of these games, on PostgreSQL.
    pub async fn versions(&self, ids: &[String]) -> Result<Vec<(String, i64)>> {
        let sql = "SELECT id, COALESCE((SELECT MAX(seq) FROM events WHERE game = id), 0)
            FROM unnest(string_to_array($1, ' ')) AS id";
        Ok(sqlx::query_as(sql).bind(ids.join(" ")).fetch_all(&self.reads).await?)
    }
}

impl Notifications {
    /// Waits for the next commit of any server, and gives the id and version of its games.
    pub async fn next(&mut self) -> Result<Vec<(String, i64)>> {
        let hint = self.0.recv().await?;
        let games = hint.payload().split(' ').filter_map(|game| game.split_once(':'));
        Ok(games.filter_map(|(id, version)| Some((id.into(), version.parse().ok()?))).collect())
    }
}

/// A full batch takes about 4,600 of the 8,000 bytes that a notification holds.
pub(crate) fn about<'a>(games: impl Iterator<Item = &'a Game>) -> String {
    games.map(|game| format!("{}:{} ", game.id, game.version)).collect()
}

pub(crate) async fn send(pool: AnyPool, hint: String) {
    if let Err(error) =
        sqlx::query("SELECT pg_notify('ninefold', $1)").bind(hint).execute(&pool).await
    {
        tracing::debug!(%error, "a hint was lost");
    }
}
