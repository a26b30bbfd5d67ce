//! Bringing a database to the present format.

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr};

use crate::Result;

/// A released migration is never edited: add another.
pub(crate) const MIGRATIONS: [&str; 1] = [include_str!("../migrations/1_begin.sql")];

/// Brings a database to the format that has this many migrations.
pub(crate) async fn migrate(connection: &mut AnyConnection, format: usize) -> Result<()> {
    let migrations = (1..).zip(&MIGRATIONS[..format]).map(|(version, sql)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    });

    let migrator = Migrator::with_migrations(migrations.collect());
    Ok(migrator.run_direct(None, connection, false).await?)
}
