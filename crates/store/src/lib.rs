//! The database: the same SQL on SQLite and PostgreSQL.
//!
//! This crate is internal to Ninefold, and its API may change in any release.

mod accounts;
mod backup;
mod batch;
mod cleanup;
mod clubs;
mod erase;
mod error;
mod facts;
mod format;
mod games;
mod gate;
mod handover;
mod heartbeats;
mod leases;
mod location;
mod migrations;
mod moderation;
mod names;
mod notices;
mod openings;
mod players;
mod pool;
mod postgres_url;
mod prepare;
mod private_files;
mod projections;
mod push;
mod ratings;
mod renaming;
mod rewrite;
mod rows;
mod studies;
mod ties;
mod tokens;
mod tournaments;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use sqlx::Connection;
use tokio::sync::Mutex;

pub use accounts::Attempts;
pub use backup::{backup, restore};
use batch::Batcher;
pub use clubs::{Club, Member, SeasonRow, Task};
pub use error::{Error, Result};
pub use games::{Listing, Stored};
pub use leases::Lease;
pub use location::Location;
use migrations::{MIGRATIONS, migrate};
pub use moderation::{Act, LoggedAct, Report};
use notices::Announcer;
pub use notices::{Listener, Notice};
pub use players::Player;
use pool::{Pool, within};
pub use push::Subscription;
pub use studies::{StudyDenial, StudyHead, StudyRow};
pub use ties::Tie;
pub use tokens::Holder;
pub use tournaments::{Recorded, TournamentRow};
pub use writer::Appended;
use writer::Request;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Store {
    location: Location,
    reads: Pool,
    /// SQLite takes one writer at a time, so there this pool has one connection to queue for.
    writes: Pool,
    announcer: Announcer,
    /// Held for each slice of the work on many games.
    rewrites: Arc<Mutex<()>>,
    changes: Arc<Batcher<Request, Appended>>,
    token_lookups: Arc<Batcher<String, Option<Holder>>>,
}

impl Store {
    /// Opens the database, and creates or migrates it as needed.
    pub async fn open(location: &Location) -> Result<Self> {
        let mut connection = within(CONNECT_TIMEOUT, location.connection()).await?;
        migrate(&mut connection, MIGRATIONS.len()).await?;

        let (writers, readers) = if location.is_shared() { (4, 8) } else { (1, 2) };
        let writes = Pool::new(location, writers);
        let reads = Pool::new(location, readers);
        let announcer = Announcer::new(&writes);

        let changes = Batcher::start({
            let (writes, announcer) = (writes.clone(), announcer.clone());
            move |requests| writer::commit(writes.clone(), announcer.clone(), requests)
        });
        let token_lookups = Batcher::start({
            let reads = reads.clone();
            move |hashes| tokens::holders(reads.clone(), hashes)
        });

        let store = Self {
            location: location.clone(),
            reads,
            writes,
            announcer,
            rewrites: Arc::default(),
            changes: Arc::new(changes),
            token_lookups: Arc::new(token_lookups),
        };
        store.check().await?;
        connection.close().await?;
        Ok(store)
    }

    /// Whether other servers may work on the database too.
    pub fn is_shared(&self) -> bool {
        self.location.is_shared()
    }

    /// Fails unless the database answers, and takes writes. It deletes nothing.
    pub async fn check(&self) -> Result<()> {
        self.writes.execute(sqlx::query("DELETE FROM pulses WHERE at < 0")).await
    }

    /// Leaves an SQLite database as one file, if no work is under way.
    pub async fn close(&self) {
        self.reads.close().await;
        self.writes.close().await;
    }
}
