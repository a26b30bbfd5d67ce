//! When each server last ran. The table's name is `pulses`.

use ninefold_table::Millis;

use crate::{Result, Store};

/// A server that has been silent for this long is forgotten.
const REMEMBERED: Millis = 60_000;

impl Store {
    /// Each server's name, and the time of its latest beat.
    pub async fn heartbeats(&self) -> Result<Vec<(String, Millis)>> {
        Ok(sqlx::query_as("SELECT server, at FROM pulses").fetch_all(&self.reads).await?)
    }

    pub async fn beat(&self, server: &str, now: Millis) -> Result<()> {
        let mut transaction = self.writes.begin().await?;

        let note = "INSERT INTO pulses (server, at) VALUES ($1, $2)
            ON CONFLICT (server) DO UPDATE SET at = $2";
        sqlx::query(note).bind(server).bind(now).execute(&mut *transaction).await?;

        let forget = "DELETE FROM pulses WHERE at < $1";
        sqlx::query(forget).bind(now - REMEMBERED).execute(&mut *transaction).await?;

        Ok(transaction.commit().await?)
    }
}
