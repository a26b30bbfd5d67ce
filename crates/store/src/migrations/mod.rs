//! Bringing a database to the present format.

mod format_2;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Executor, SqlSafeStr};

use crate::Result;

/// A released migration is never edited: add another.
pub(crate) const MIGRATIONS: [&str; 7] = [
    include_str!("../../migrations/1_begin.sql"),
    include_str!("../../migrations/2_fair_play.sql"),
    include_str!("../../migrations/3_devices.sql"),
    include_str!("../../migrations/4_together.sql"),
    include_str!("../../migrations/5_studies.sql"),
    include_str!("../../migrations/6_openings.sql"),
    include_str!("../../migrations/7_languages.sql"),
];

/// Brings a database to the format that has this many migrations.
pub(crate) async fn migrate(connection: &mut AnyConnection, format: usize) -> Result<()> {
    let migrations = (1..).zip(&MIGRATIONS[..format]).map(|(version, sql)| {
        Migration::new(version, "".into(), MigrationType::Simple, sql.into_sql_str(), false)
    });

    let migrator = Migrator::with_migrations(migrations.collect());
    migrator.run_direct(None, connection, false).await?;

    if format == MIGRATIONS.len() { finish(connection).await } else { Ok(()) }
}

/// Does what SQL cannot. Deleting the reminder locks it, so of several servers one does this.
async fn finish(connection: &mut AnyConnection) -> Result<()> {
    let mut transaction = connection.begin().await?;

    let reminder =
        transaction.execute("DELETE FROM unfinished_migrations WHERE format = 2").await?;
    if reminder.rows_affected() == 1 {
        format_2::finish(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}
