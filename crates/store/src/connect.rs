//! Where the database is, and how to connect to it.

use std::path::PathBuf;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Executor, SqlSafeStr};

use crate::Result;

/// A released migration is never edited: add another.
pub(crate) const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1_begin.sql")];

/// How long a request waits for a connection before the database counts as unavailable.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl std::str::FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.into())),
            Some(("sqlite", path)) => path.parse(),
            Some((scheme, _)) => {
                Err(format!("{scheme}:// is not supported; give a file or a postgres:// URL"))
            }
            None if text.is_empty() => Err("the path is empty".into()),
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

/// Leaves out a URL's user, password and parameters.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => {
                let after_user =
                    url.rsplit_once('@').or(url.split_once("://")).map_or("", |parts| parts.1);
                write!(f, "postgres://{}", after_user.split('?').next().unwrap_or_default())
            }
        }
    }
}

impl Location {
    /// Whether several servers may work on it.
    pub(crate) fn is_shared(&self) -> bool {
        matches!(self, Self::Postgres(_))
    }

    fn options(&self) -> Result<AnyConnectOptions> {
        sqlx::any::install_default_drivers();

        let url = match self {
            Self::Postgres(url) => url.clone(),
            Self::Sqlite(path) => {
                let path = std::path::absolute(path)?;
                let path =
                    utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC).to_string();
                format!("sqlite:{path}?mode=rwc")
            }
        };
        Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
    }

    fn session_settings(&self) -> &'static str {
        match self {
            // A checkpoint holds up the writer while it copies the pages of all games in play. With
            // a longer log that happens less often, and takes little longer.
            Self::Sqlite(_) => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                PRAGMA wal_autocheckpoint = 16000; PRAGMA cache_size = -16000"
            }
            Self::Postgres(_) => {
                "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '60s'"
            }
        }
    }

    /// One connection. Unlike a pool, it tells at once why it cannot be had.
    pub(crate) async fn connection(&self) -> Result<AnyConnection> {
        if let Self::Sqlite(path) = self {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        }

        let mut connection = self.options()?.connect().await?;
        connection.execute(self.session_settings()).await?;
        Ok(connection)
    }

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

/// Brings a database to the format that has this many migrations.
pub(crate) async fn migrate(connection: &mut AnyConnection, format: usize) -> Result<()> {
    let migrations = (1..).zip(&MIGRATIONS[..format]).map(|(version, sql)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    });

    let migrator = Migrator::with_migrations(migrations.collect());
    Ok(migrator.run_direct(None, connection, false).await?)
}
