//! What a database holds: whether it is ours, in which format, and which tables that has.

use sqlx::migrate::{Migration, MigrationType};
use sqlx::{AnyConnection, Connection, Executor, SqlSafeStr};

use crate::migrations::{MIGRATIONS, migrate};
use crate::{Error, Location, Result};

/// Where sqlx notes which migrations have run.
pub(crate) const HISTORY: &str = "_sqlx_migrations";

impl Location {
    /// The number of our migrations that the database has had, or None if it has had none. Refuses
    /// that of a newer version, and that of another program which migrates with sqlx.
    pub(crate) async fn format(&self, db: &mut AnyConnection) -> Result<Option<usize>> {
        let find_table = match self {
            Self::Sqlite(_) => "SELECT 1 FROM sqlite_schema WHERE name = $1",
            Self::Postgres(_) => "SELECT 1 WHERE to_regclass($1) IS NOT NULL",
        };
        if db.fetch_optional(sqlx::query(find_table).bind(HISTORY)).await?.is_none() {
            return Ok(None);
        }

        let history = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
        let history: Vec<(i64, Vec<u8>)> = sqlx::query_as(history).fetch_all(db).await?;
        let (Some((_, first)), Some(&(format, _))) = (history.first(), history.last()) else {
            return Ok(None);
        };

        if *first != first_checksum() {
            return Err(Error::Damaged("it is another program's database".into()));
        }
        if format > MIGRATIONS.len() as i64 {
            return Err(Error::Newer(format));
        }
        Ok(Some(format as usize))
    }

    /// The format of a database that must be ours already.
    pub(crate) async fn require_format(&self, db: &mut AnyConnection) -> Result<usize> {
        let format = self.format(db).await?;
        format.ok_or_else(|| Error::Damaged("it is not a Ninefold database".into()))
    }
}

fn first_checksum() -> Vec<u8> {
    let sql = MIGRATIONS[0].into_sql_str();
    Migration::new(1, "".into(), MigrationType::Simple, sql, false).checksum.into()
}

/// A format's tables, in the order of their creation.
///
/// They are read from a new database in memory, since the real one may also hold the tables of
/// another program, which are not ours to copy or to empty.
pub(crate) async fn tables(format: usize) -> Result<Vec<String>> {
    sqlx::any::install_default_drivers();
    let mut model = AnyConnection::connect("sqlite::memory:").await?;
    migrate(&mut model, format).await?;

    let names = "SELECT name FROM sqlite_schema
        WHERE type = 'table' AND name <> $1 AND name NOT GLOB 'sqlite_*' ORDER BY rowid";
    let names = sqlx::query_scalar(names).bind(HISTORY).fetch_all(&mut model).await?;

    model.close().await?;
    Ok(names)
}
