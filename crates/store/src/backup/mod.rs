//! A whole database as one portable file.
//!
//! The file is gzip, whose checksum finds damage. It holds lines of JSON: a header with the
//! format, then for each table its name and its rows.

mod restore;
mod write;

use serde::{Deserialize, Serialize};

pub use restore::restore;
pub use write::backup;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Line {
    Row(Row),
    Table { table: String },
    Header { ninefold_backup: usize },
}

type Row = Vec<Option<Value>>;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Value {
    Integer(i64),
    Real(f64),
    Text(String),
}
