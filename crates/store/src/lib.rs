//! The database: the same SQL on SQLite and PostgreSQL.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod backup;
mod connect;
mod error;
mod games;
mod hints;
mod players;
mod pulses;
mod ratings;
mod tokens;
mod writer;

use sqlx::AnyPool;
use tokio::sync::mpsc;

pub use backup::{backup, restore};
pub use connect::Location;
pub use error::{Error, Result};
pub use games::{Listing, pool};
pub use hints::Hints;
pub use players::Player;

#[derive(Clone)]
pub struct Store {
    location: Location,
    reads: AnyPool,
    /// SQLite takes one writer at a time, so there this pool has one connection to queue for.
    writes: AnyPool,
    changes: mpsc::Sender<writer::Request>,
}

impl Store {
    /// Opens the database, and creates or migrates it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let writes = location.migrated(if location.is_shared() { 4 } else { 1 }).await?;
        let reads = location.pool(if location.is_shared() { 8 } else { 2 })?;
        let changes = writer::start(writes.clone(), location.is_shared());
        Ok(Self { location: location.clone(), reads, writes, changes })
    }

    /// Fails unless the database answers.
    pub async fn check(&self) -> Result<()> {
        sqlx::query("SELECT 1 FROM pulses LIMIT 1").execute(&self.reads).await?;
        Ok(())
    }

    /// Waits for the writes under way, and leaves an SQLite database as one file.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }
}
