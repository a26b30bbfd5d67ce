//! The connections of a server.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Executor};

use crate::migrations::{MIGRATIONS, migrate};
use crate::{Location, Result};

/// How long a request waits for a connection before the database counts as unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);

impl Location {
    pub(crate) fn pool(&self, size: u32) -> Result<AnyPool> {
        let settings = self.session_settings();
        Ok(AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .test_before_acquire(false)
            .idle_timeout(None)
            .max_lifetime(None)
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(settings).await.map(drop) })
            })
            .connect_lazy_with(self.options()?))
    }

    /// A pool on a database that is up to date and takes writes.
    pub(crate) async fn migrated_pool(&self, size: u32) -> Result<AnyPool> {
        let mut connection = self.connection().await?;
        migrate(&mut connection, MIGRATIONS.len()).await?;

        // This deletes nothing, but fails where the database is read-only.
        let pool = self.pool(size)?;
        pool.execute("DELETE FROM pulses WHERE at < 0").await?;
        Ok(pool)
    }
}
