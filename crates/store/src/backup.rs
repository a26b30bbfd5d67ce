//! A whole database as one portable file.
//!
//! The file is gzip, whose checksum finds damage. It holds lines of JSON: a header with the
//! format, then for each table its name and its rows.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};

use crate::connect::{MIGRATIONS, migrate};
use crate::{Error, Location, Result};

const TABLES: [&str; 7] =
    ["players", "tokens", "ratings", "events", "open_games", "seats", "pulses"];
const MAX_LINE: u64 = 1 << 16;
const ROWS_PER_INSERT: usize = 256;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Vec<Option<Value>>),
    Table { table: String },
    Header { ninefold_backup: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Value {
    Integer(i64),
    Real(f64),
    Text(String),
}

/// Writes the database as it is at one moment, while servers go on. Returns the number of rows.
pub async fn backup(location: &Location, file: impl Write) -> Result<u64> {
    if matches!(location, Location::Sqlite(path) if !path.exists()) {
        return Err(Error::Unavailable("there is no such file".into()));
    }
    let mut connection = location.connection().await?;
    migrate(&mut connection, MIGRATIONS.len()).await?;
    let begin = if location.is_shared() {
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    } else {
        "BEGIN"
    };
    let mut snapshot = connection.begin_with(begin).await?;

    let mut file = BufWriter::new(GzEncoder::new(file, Compression::fast()));
    let mut write =
        |line: Line| Ok::<_, Error>(writeln!(file, "{}", serde_json::to_string(&line)?)?);
    write(Line::Header { ninefold_backup: MIGRATIONS.len() })?;
    let mut count = 0;
    for table in TABLES {
        write(Line::Table { table: table.into() })?;
        let mut rows = snapshot.fetch(AssertSqlSafe(format!("SELECT * FROM {table}")));
        while let Some(row) = rows.try_next().await? {
            write(Line::Row(
                (0..row.len()).map(|column| value(&row, column)).collect::<Result<_>>()?,
            ))?;
            count += 1;
        }
    }
    file.into_inner().map_err(|error| error.into_error())?.finish()?;
    Ok(count)
}

fn value(row: &AnyRow, column: usize) -> Result<Option<Value>> {
    let integer = row.try_get::<Option<_>, _>(column).map(|value| value.map(Value::Integer));
    let real = |_| row.try_get(column).map(|value| Some(Value::Real(value)));
    let text = |_| row.try_get(column).map(|value| Some(Value::Text(value)));
    Ok(integer.or_else(real).or_else(text)?)
}

/// Fills a new or empty database from a backup, wholly or not at all. Returns the number of rows.
///
/// `open` is called twice, since all of the file is checked before the database is touched.
pub async fn restore<R: Read>(
    location: &Location,
    open: impl Fn() -> std::io::Result<R>,
) -> Result<u64> {
    let mut check = lines(open()?);
    let Some(Line::Header { ninefold_backup: format }) = check.next().and_then(Result::ok) else {
        return Err(Error::Damaged("the file is not a Ninefold backup".into()));
    };
    if format > MIGRATIONS.len() {
        return Err(Error::Newer(format as i64));
    }
    check.try_for_each(|line| line.map(drop))?;

    let mut connection = exclusive(location).await?;
    // The rows go into the tables of their own format, and are migrated like any database's.
    migrate(&mut connection, format).await?;
    let mut transaction = connection.begin().await?;
    if transaction
        .fetch_optional("SELECT 1 FROM players UNION ALL SELECT 1 FROM events LIMIT 1")
        .await?
        .is_some()
    {
        return Err(Error::InUse(
            "the database is in use: it holds players or games; restore into a new one",
        ));
    }
    transaction.execute("DELETE FROM pulses").await?;
    let (mut table, mut rows, mut count) = (None, Vec::new(), 0);
    for line in lines(open()?).skip(1) {
        let line = line?;
        if rows.len() == ROWS_PER_INSERT || !matches!(line, Line::Row(_)) {
            count += insert(&mut transaction, table, &mut rows).await?;
        }
        match line {
            Line::Row(row) => rows.push(row),
            Line::Table { table: name } => table = TABLES.into_iter().find(|known| *known == name),
            Line::Header { .. } => return Err(damaged("it has two headers")),
        }
    }
    count += insert(&mut transaction, table, &mut rows).await?;
    transaction.commit().await?;
    migrate(&mut connection, MIGRATIONS.len()).await?;
    connection.close().await?;
    Ok(count)
}

/// A connection to a database that nothing else has open.
async fn exclusive(location: &Location) -> Result<AnyConnection> {
    let mut connection = location.connection().await?;
    let alone = if location.is_shared() {
        let others = "SELECT 1 FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename = current_user
            AND backend_type = 'client backend'";
        connection.fetch_optional(others).await?.is_none()
    } else {
        let lock =
            "PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT";
        connection.execute(lock).await.is_ok()
    };
    alone
        .then_some(connection)
        .ok_or(Error::InUse("the database is in use: stop its servers first"))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::Damaged(format!("the backup is damaged: {cause}"))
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

async fn insert(
    db: &mut AnyConnection,
    table: Option<&str>,
    rows: &mut Vec<Vec<Option<Value>>>,
) -> Result<u64> {
    if rows.is_empty() {
        return Ok(0);
    }
    let table = table.ok_or_else(|| damaged("it has rows of an unknown table"))?;
    // NULL stands in the text, since PostgreSQL would want to know a bound one's type.
    let mut places = 1..;
    let mut place = |value: &Option<Value>| {
        value.as_ref().and_then(|_| places.next()).map_or("NULL".into(), |n| format!("${n}"))
    };
    let tuples: Vec<_> =
        rows.iter().map(|row| row.iter().map(&mut place).collect::<Vec<_>>().join(",")).collect();
    let sql = format!("INSERT INTO {table} VALUES ({})", tuples.join("),("));
    let query =
        rows.drain(..).flatten().flatten().fold(sqlx::query(AssertSqlSafe(sql)), |query, value| {
            match value {
                Value::Integer(value) => query.bind(value),
                Value::Real(value) => query.bind(value),
                Value::Text(value) => query.bind(value),
            }
        });
    Ok(query.execute(db).await?.rows_affected())
}
