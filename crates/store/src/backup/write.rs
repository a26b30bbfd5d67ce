//! Writing a backup.

use std::io::{BufWriter, Write};

use flate2::{Compression, write::GzEncoder};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Connection, Executor, Row};

use super::{Line, Value};
use crate::format::tables;
use crate::{Location, Result};

/// Writes the database as it is at one moment, in the format that it has, while servers go on.
/// Returns the number of rows.
pub async fn backup(location: &Location, file: impl Write) -> Result<u64> {
    let mut connection = location.plain_connection().await?;

    let begin = match location {
        Location::Postgres(_) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
        Location::Sqlite(_) => "BEGIN",
    };
    let mut snapshot = connection.begin_with(begin).await?;
    let format = location.require_format(&mut snapshot).await?;

    let mut file = BufWriter::new(GzEncoder::new(file, Compression::fast()));
    let mut count = 0;
    write_line(&mut file, &Line::Header { ninefold_backup: format })?;

    for table in tables(format).await? {
        write_line(&mut file, &Line::Table { table: table.clone() })?;

        let mut rows = snapshot.fetch(AssertSqlSafe(format!(r#"SELECT * FROM "{table}""#)));
        while let Some(row) = rows.try_next().await? {
            let values = (0..row.len()).map(|column| value(&row, column));
            write_line(&mut file, &Line::Row(values.collect::<Result<_>>()?))?;
            count += 1;
        }
    }

    // Closing lets SQLite take away the files that it put beside a database which no one serves.
    snapshot.rollback().await?;
    connection.close().await?;

    let gzip = file.into_inner().map_err(|error| error.into_error())?;
    gzip.finish()?;
    Ok(count)
}

fn write_line(file: &mut impl Write, line: &Line) -> Result<()> {
    Ok(writeln!(file, "{}", serde_json::to_string(line)?)?)
}

/// A column's value, whichever type it has.
fn value(row: &AnyRow, column: usize) -> Result<Option<Value>> {
    if let Ok(integer_or_null) = row.try_get::<Option<i64>, _>(column) {
        return Ok(integer_or_null.map(Value::Integer));
    }
    if let Ok(real) = row.try_get(column) {
        return Ok(Some(Value::Real(real)));
    }
    Ok(Some(Value::Text(row.try_get(column)?)))
}
