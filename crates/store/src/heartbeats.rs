//! When each server last ran. A gap in the heartbeats of all is time that no one could play in.

use ninefold_table::Millis;

use crate::{Result, Store};

impl Store {
    pub async fn heartbeats(&self) -> Result<Vec<(String, Millis)>> {
        Ok(sqlx::query_as("SELECT server, at FROM pulses").fetch_all(&self.reads).await?)
    }

    pub async fn has_due_games(&self) -> Result<bool> {
        let sql = "SELECT game FROM open_games WHERE due_at IS NOT NULL LIMIT 1";
        Ok(sqlx::query(sql).fetch_optional(&self.reads).await?.is_some())
    }

    /// Notes that a server runs, and forgets those that have been silent for a minute.
    pub async fn beat(&self, server: &str, now: Millis) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        let upsert =
            "INSERT INTO pulses VALUES ($1, $2) ON CONFLICT (server) DO UPDATE SET at = $2";
        sqlx::query(upsert).bind(server).bind(now).execute(&mut *transaction).await?;
        sqlx::query("DELETE FROM pulses WHERE at < $1")
            .bind(now - 60_000)
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }
}
