//! Filling a database from a backup.

use std::io::{BufRead, BufReader, Read};

use flate2::read::GzDecoder;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use super::{Line, Row, Value};
use crate::format::{HISTORY, tables};
use crate::migrations::{MIGRATIONS, migrate};
use crate::{Error, Location, Result};

/// The longest row is a study's, which escapes can make twice its size.
const MAX_LINE: u64 = 1 << 20;
const ROWS_PER_INSERT: usize = 256;

/// Fills a new or empty database from a backup, wholly or not at all. Returns the number of rows.
///
/// `open` is called twice, since all of the file is checked before the database is touched.
pub async fn restore<R: Read>(
    location: &Location,
    open: impl Fn() -> std::io::Result<R>,
) -> Result<u64> {
    let format = check(open()?)?;
    let tables = tables(format).await?;

    location.prepare().await?;
    let mut connection = exclusive_connection(location).await?;
    match location.format(&mut connection).await? {
        Some(present) if present > format => drop_tables(&mut connection, present).await?,
        Some(_) => require_empty(&mut connection).await?,
        None => {}
    }

    // The rows go into the tables of their own format, and are then migrated like any database's.
    migrate(&mut connection, format).await?;

    let mut transaction = connection.begin().await?;
    clear(&mut transaction, &tables).await?;
    let count = fill(&mut transaction, &tables, open()?).await?;
    transaction.commit().await?;

    migrate(&mut connection, MIGRATIONS.len()).await?;
    connection.close().await?;
    Ok(count)
}

/// Reads all of a file, and returns its format.
fn check(file: impl Read) -> Result<usize> {
    let mut lines = lines(file);

    let Some(Ok(Line::Header { ninefold_backup: format @ 1.. })) = lines.next() else {
        return Err(Error::Damaged("the file is not a Ninefold backup".into()));
    };
    if format > MIGRATIONS.len() {
        return Err(Error::Newer(format as i64));
    }

    for line in lines {
        line?;
    }
    Ok(format)
}

/// A connection to a database that nothing else has open.
async fn exclusive_connection(location: &Location) -> Result<AnyConnection> {
    let mut connection = location.connection().await?;

    let is_alone = match location {
        Location::Postgres(_) => {
            let others = "SELECT 1 FROM pg_stat_activity
                WHERE datname = current_database() AND pid <> pg_backend_pid()
                AND usename = current_user AND backend_type = 'client backend'";
            connection.fetch_optional(others).await?.is_none()
        }
        Location::Sqlite(_) => {
            let lock =
                "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
            connection.execute(lock).await.is_ok()
        }
    };

    if !is_alone {
        return Err(Error::InUse("the database is in use: stop its servers first"));
    }
    Ok(connection)
}

async fn require_empty(db: &mut AnyConnection) -> Result<()> {
    let anything = "SELECT 1 FROM players UNION ALL SELECT 1 FROM events LIMIT 1";

    match db.fetch_optional(anything).await? {
        None => Ok(()),
        Some(_) => Err(Error::InUse(
            "the database is in use: it holds players or games; restore into a new one",
        )),
    }
}

/// Takes an unused database back to before its first migration, since none can be undone alone.
async fn drop_tables(db: &mut AnyConnection, format: usize) -> Result<()> {
    let mut transaction = db.begin().await?;
    require_empty(&mut transaction).await?;

    for table in tables(format).await?.iter().rev().map(String::as_str).chain([HISTORY]) {
        transaction.execute(AssertSqlSafe(format!(r#"DROP TABLE "{table}""#))).await?;
    }
    Ok(transaction.commit().await?)
}

/// An unused database may yet have rows: a server's heartbeat, or what a migration put there.
async fn clear(db: &mut AnyConnection, tables: &[String]) -> Result<()> {
    require_empty(db).await?;

    for table in tables.iter().rev() {
        db.execute(AssertSqlSafe(format!(r#"DELETE FROM "{table}""#))).await?;
    }
    Ok(())
}

/// Inserts the file's rows, and returns their number.
async fn fill(db: &mut AnyConnection, tables: &[String], file: impl Read) -> Result<u64> {
    let mut table = None;
    let mut rows = Vec::new();
    let mut count = 0;

    for line in lines(file).skip(1) {
        match line? {
            Line::Header { .. } => return Err(damaged("it has two headers")),
            Line::Table { table: name } => {
                count += insert(db, table, std::mem::take(&mut rows)).await?;
                table = tables.iter().map(String::as_str).find(|known| *known == name);
            }
            Line::Row(row) => rows.push(row),
        }

        if rows.len() == ROWS_PER_INSERT {
            count += insert(db, table, std::mem::take(&mut rows)).await?;
        }
    }
    Ok(count + insert(db, table, rows).await?)
}

async fn insert(db: &mut AnyConnection, table: Option<&str>, rows: Vec<Row>) -> Result<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    let table = table.ok_or_else(|| damaged("it has rows of an unknown table"))?;

    let sql = format!(r#"INSERT INTO "{table}" VALUES {}"#, placeholders(&rows));
    let mut query = sqlx::query(AssertSqlSafe(sql));
    for value in rows.into_iter().flatten().flatten() {
        query = match value {
            Value::Integer(value) => query.bind(value),
            Value::Real(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
        };
    }
    Ok(query.execute(db).await?.rows_affected())
}

/// Such as `($1,NULL),($2,$3)`. NULL stands in the text, since PostgreSQL would want to know the
/// type of a bound one.
fn placeholders(rows: &[Row]) -> String {
    let mut bound = 0;
    let mut placeholder = |value: &Option<Value>| match value {
        Some(_) => {
            bound += 1;
            format!("${bound}")
        }
        None => "NULL".to_owned(),
    };

    let tuple = |row: &Row| row.iter().map(&mut placeholder).collect::<Vec<_>>().join(",");
    format!("({})", rows.iter().map(tuple).collect::<Vec<_>>().join("),("))
}

fn lines(file: impl Read) -> impl Iterator<Item = Result<Line>> {
    let mut file = BufReader::new(GzDecoder::new(file));

    std::iter::from_fn(move || {
        let mut line = String::new();
        match file.by_ref().take(MAX_LINE).read_line(&mut line) {
            Ok(0) => None,
            Ok(_) => Some(serde_json::from_str(&line).map_err(damaged)),
            Err(error) => Some(Err(damaged(error))),
        }
    })
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Damaged(format!("the backup is damaged: {cause}"))
}
