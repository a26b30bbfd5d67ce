//! When each server last ran. The table's name is `pulses`.

use ninefold_table::Millis;

use crate::{Result, Store};

/// A server that has been silent for this long is forgotten.
const REMEMBERED: Millis = 60_000;

impl Store {
    /// Each server's name, and the time of its latest beat.
    pub async fn heartbeats(&self) -> Result<Vec<(String, Millis)>> {
        self.reads.fetch(sqlx::query("SELECT server, at FROM pulses")).await
    }

    pub async fn beat(&self, server: &str, now: Millis) -> Result<()> {
        let note = "INSERT INTO pulses (server, at) VALUES ($1, $2)
            ON CONFLICT (server) DO UPDATE SET at = $2";

        let statements = vec![
            sqlx::query(note).bind(server).bind(now),
            sqlx::query("DELETE FROM pulses WHERE at < $1").bind(now - REMEMBERED),
        ];
        self.writes.execute_all(statements).await
    }
}
