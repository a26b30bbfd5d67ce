//! The database: the same SQL on SQLite and PostgreSQL.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod accounts;
mod backup;
mod batch;
mod erase;
mod error;
mod games;
mod heartbeats;
mod location;
mod migrations;
mod notifications;
mod players;
mod pool;
mod projections;
mod ratings;
mod rows;
mod tokens;
mod writer;

use std::sync::Arc;

use ninefold_table::{Change, Game};
use sqlx::AnyPool;

pub use backup::{backup, restore};
use batch::Batcher;
pub use error::{Error, Result};
pub use games::Listing;
pub use location::Location;
pub use notifications::Notifications;
pub use players::Player;

#[derive(Clone)]
pub struct Store {
    location: Location,
    reads: AnyPool,
    /// SQLite takes one writer at a time, so there this pool has one connection to queue for.
    writes: AnyPool,
    changes: Arc<Batcher<Change, Option<Game>>>,
    token_lookups: Arc<Batcher<String, Option<Player>>>,
}

impl Store {
    /// Opens the database, and creates or migrates it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let is_shared = location.is_shared();
        let (writers, readers) = if is_shared { (4, 8) } else { (1, 2) };
        let writes = location.migrated_pool(writers).await?;
        let reads = location.pool(readers)?;

        let pool = writes.clone();
        let changes = Batcher::start(move |batch| writer::commit(pool.clone(), is_shared, batch));
        let pool = reads.clone();
        let token_lookups = Batcher::start(move |hashes| tokens::holders(pool.clone(), hashes));

        Ok(Self {
            location: location.clone(),
            reads,
            writes,
            changes: Arc::new(changes),
            token_lookups: Arc::new(token_lookups),
        })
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
