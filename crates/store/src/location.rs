//! Where the database is, and how to connect to it.

use std::path::PathBuf;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Executor};

use crate::{Error, Result, postgres_url};

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl std::str::FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => postgres_url::parse(text).map(Self::Postgres),
            Some(("sqlite", path)) => path.parse(),
            Some((scheme, _)) => {
                Err(format!("{scheme}:// is not supported; give a file or a postgres:// URL"))
            }
            None if text.is_empty() => Err("the path is empty".into()),
            // As a file's name, libpq's other spelling would be logged with its password.
            None if text.contains("password=") => Err("give a file or a postgres:// URL".into()),
            None => Ok(Self::Sqlite(text.into())),
        }
    }
}

/// Leaves out a URL's user, password and parameters.
impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(url) => write!(f, "postgres://{}", postgres_url::public_part(url)),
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
            // A migration or a restore that has frozen gives up its locks. A pool is stricter.
            Self::Postgres(_) => {
                "SET client_min_messages = warning; SET idle_in_transaction_session_timeout = '60s'"
            }
        }
    }

    /// One connection. Unlike a pool, it tells at once why it cannot be had.
    pub(crate) async fn connection(&self) -> Result<AnyConnection> {
        let mut connection = self.options()?.connect().await?;
        connection.execute(self.session_settings()).await?;
        Ok(connection)
    }

    /// A connection that creates no file and sets no journal mode, for looking at a database that
    /// may not be ours.
    pub(crate) async fn plain_connection(&self) -> Result<AnyConnection> {
        if matches!(self, Self::Sqlite(path) if !path.try_exists()?) {
            return Err(Error::Unavailable("there is no such file".into()));
        }

        Ok(self.options()?.connect().await?)
    }
}
