//! A server's connections. Whatever is done on one has a deadline.
//!
//! The pool of sqlx will not do: it pings each connection that comes back, and waits without end
//! for one that has gone silent.

use std::time::Duration;

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleResult};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor, FromRow};

use crate::rows::{Query, execute_in_bulk};
use crate::{Error, Location, Result};

/// For getting a connection and working on it, together.
pub(crate) const DEADLINE: Duration = Duration::from_secs(3);

/// PostgreSQL gives up when we do, and frees the locks of a server that has frozen before those
/// who wait for them give up. It keeps a statement's plan, and one that was made for a table of a
/// few rows would go on reading all of them. JIT would take the scans that remain for costly ones.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '3s';
    SET idle_in_transaction_session_timeout = '2s';
    SET enable_seqscan = off;
    SET jit = off";
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 2000; PRAGMA secure_delete = ON";

#[derive(Clone)]
pub(crate) struct Pool(managed::Pool<Connector>);

struct Connector(Location);

impl managed::Manager for Connector {
    type Type = AnyConnection;
    type Error = Error;

    async fn create(&self) -> Result<AnyConnection> {
        let settings = if self.0.is_shared() { POSTGRES_SETTINGS } else { SQLITE_SETTINGS };

        let mut connection = self.0.connection().await?;
        connection.execute(settings).await?;
        Ok(connection)
    }

    async fn recycle(&self, _: &mut AnyConnection, _: &Metrics) -> RecycleResult<Error> {
        Ok(())
    }
}

/// Closes its connection when dropped: work that failed or was cut short leaves it in any state.
struct InUse(Option<Object<Connector>>);

impl Drop for InUse {
    fn drop(&mut self) {
        drop(self.0.take().map(Object::take));
    }
}

impl Pool {
    pub fn new(location: &Location, size: usize) -> Self {
        let builder = managed::Pool::builder(Connector(location.clone())).max_size(size);
        Self(builder.build().expect("only timeouts need a runtime"))
    }

    pub fn is_shared(&self) -> bool {
        self.0.manager().0.is_shared()
    }

    pub async fn run<T, E: Into<Error>>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> std::result::Result<T, E>,
    ) -> Result<T> {
        let done = within(DEADLINE, self.run_without_deadline(work)).await;

        // After a restart, a failover or a time of being read-only, the others are as useless.
        if matches!(done, Err(Error::Unavailable(_))) {
            self.0.retain(|_, _| false);
        }
        done
    }

    /// Work that fails is rolled back, since its connection is closed.
    pub async fn transaction<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let begin = if self.is_shared() { "BEGIN" } else { "BEGIN IMMEDIATE" };

        self.run(async |db| {
            db.execute(begin).await?;
            let answer = work(db).await?;
            db.execute("COMMIT").await?;
            Ok::<_, Error>(answer)
        })
        .await
    }

    pub async fn fetch<T: for<'r> FromRow<'r, AnyRow>>(&self, query: Query<'_>) -> Result<Vec<T>> {
        let rows = self.run(async |db| query.fetch_all(db).await).await?;
        Ok(rows.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    /// For a query that finds at most one row.
    pub async fn find<T: for<'r> FromRow<'r, AnyRow>>(
        &self,
        query: Query<'_>,
    ) -> Result<Option<T>> {
        Ok(self.fetch(query).await?.pop())
    }

    pub async fn fetch_ids(&self, query: Query<'_>) -> Result<Vec<String>> {
        Ok(self.fetch(query).await?.into_iter().map(|(id,)| id).collect())
    }

    pub async fn execute(&self, statement: Query<'_>) -> Result<()> {
        self.run(async |db| statement.execute(db).await).await?;
        Ok(())
    }

    /// Runs statements in one transaction.
    pub async fn execute_all(&self, statements: Vec<Query<'_>>) -> Result<()> {
        self.transaction(async |db| {
            for statement in statements {
                statement.execute(&mut *db).await?;
            }
            Ok(())
        })
        .await
    }

    /// A query for many items. See [`execute_in_bulk`].
    pub async fn fetch_in_bulk<T>(
        &self,
        sql: &'static str,
        items: &[T],
        width: usize,
        bind: impl for<'q> Fn(Query<'q>, &T) -> Query<'q>,
    ) -> Result<Vec<AnyRow>> {
        self.run(async |db| execute_in_bulk(db, sql, items, width, bind).await).await
    }

    /// A statement for many items, in one transaction. See [`execute_in_bulk`].
    pub async fn write_in_bulk<T>(
        &self,
        sql: &'static str,
        items: &[T],
        width: usize,
        bind: impl for<'q> Fn(Query<'q>, &T) -> Query<'q>,
    ) -> Result<()> {
        self.transaction(async |db| execute_in_bulk(db, sql, items, width, bind).await).await?;
        Ok(())
    }

    /// Closes the idle connections in good order, and opens no more.
    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();

        for connection in idle {
            // It is closed either way.
            let _ = connection.close().await;
        }
    }

    async fn run_without_deadline<T, E: Into<Error>>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> std::result::Result<T, E>,
    ) -> Result<T> {
        let connection = self.0.get().await.map_err(|error| match error {
            PoolError::Backend(error) => error,
            other => Error::Unavailable(other.to_string()),
        })?;

        let mut in_use = InUse(None);
        let answer = work(in_use.0.insert(connection)).await.map_err(Into::into)?;

        let back_to_the_pool = in_use.0.take();
        drop(back_to_the_pool);
        Ok(answer)
    }
}

/// Fails if the database takes longer than this over something.
pub(crate) async fn within<T, E: Into<Error>>(
    limit: Duration,
    work: impl Future<Output = std::result::Result<T, E>>,
) -> Result<T> {
    let too_slow = |_| Error::Unavailable(format!("no answer within {} s", limit.as_secs()));
    tokio::time::timeout(limit, work).await.map_err(too_slow)?.map_err(Into::into)
}
