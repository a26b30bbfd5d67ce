//! What is checked once, before a database is used.

use sqlx::{AnyConnection, Connection};

use crate::{Error, Location, Result, private_files};

impl Location {
    /// Makes the place ready for our data: an SQLite file exists and is private, and a PostgreSQL
    /// database can hold any text. Creates no table.
    pub async fn prepare(&self) -> Result<()> {
        if let Self::Sqlite(path) = self {
            private_files::create(path)?;
        }

        // This comes first, so that a file which was named by mistake keeps its permissions.
        let mut connection = self.plain_connection().await?;
        self.format(&mut connection).await?;

        match self {
            Self::Sqlite(path) => private_files::restrict(path)?,
            Self::Postgres(_) => require_utf8(&mut connection).await?,
        }
        Ok(connection.close().await?)
    }

    /// Fails unless one of our databases is there already. Changes nothing.
    pub async fn require_existing(&self) -> Result<()> {
        let mut connection = self.plain_connection().await?;
        self.require_format(&mut connection).await?;
        Ok(connection.close().await?)
    }
}

/// Any other encoding would fail only later, on the first name that it cannot hold.
async fn require_utf8(db: &mut AnyConnection) -> Result<()> {
    let encoding = sqlx::query_scalar("SELECT current_setting('server_encoding')");
    let encoding: String = encoding.fetch_one(db).await?;

    if encoding != "UTF8" {
        return Err(Error::Unavailable(format!(
            "its encoding is {encoding}; create one with ENCODING 'UTF8', and move any data there \
            with backup and restore"
        )));
    }
    Ok(())
}
