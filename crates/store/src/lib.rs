//! The database: the same SQL on SQLite and PostgreSQL.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod backup;
mod batch;
mod connect;
mod error;
mod games;
mod heartbeats;
mod notifications;
mod players;
mod ratings;
mod rows;
mod tokens;
mod writer;

use std::sync::Arc;

use ninefold_table::{Change, Game};
use sqlx::AnyPool;

pub use backup::{backup, restore};
use batch::Batcher;
pub use connect::Location;
pub use error::{Error, Result};
pub use games::Listing;
pub use notifications::Notifications;
pub use players::Player;

#[derive(Clone)]
pub struct Store {
    location: Location,
    reads: AnyPool,
    /// SQLite takes one writer at a time, so there this pool has one connection to queue for.
    writes: AnyPool,
    changes: Arc<Batcher<Change, Option<Game>>>,
    holders: Arc<Batcher<String, Option<Player>>>,
}

impl Store {
    /// Opens the database, and creates or migrates it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let writes = location.migrated(if location.is_shared() { 4 } else { 1 }).await?;
        let reads = location.pool(if location.is_shared() { 8 } else { 2 })?;
        let (pool, shared) = (writes.clone(), location.is_shared());
        let changes =
            Batcher::start(move |changes| writer::commit(pool.clone(), shared, changes)).into();
        let pool = reads.clone();
        let holders = Batcher::start(move |hashes| tokens::holders(pool.clone(), hashes)).into();
        Ok(Self { location: location.clone(), reads, writes, changes, holders })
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
