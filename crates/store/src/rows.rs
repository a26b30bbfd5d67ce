//! One statement for many rows, since a round trip to the database costs more than a row does.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use crate::Result;

const LARGEST_GROUP: usize = 64;

pub(crate) type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

/// Runs `sql` with its `{}` replaced by a tuple for each item, of the `width` values that `bind`
/// gives. Items go in groups whose size is a power of two, so that few statements are prepared.
pub(crate) async fn execute_in_bulk<T>(
    db: &mut AnyConnection,
    sql: &'static str,
    mut items: &[T],
    width: usize,
    bind: impl for<'q> Fn(Query<'q>, &T) -> Query<'q>,
) -> Result<Vec<AnyRow>> {
    let mut rows = Vec::new();

    while !items.is_empty() {
        let power_of_two = 1 << items.len().ilog2();
        let (group, rest) = items.split_at(LARGEST_GROUP.min(power_of_two));

        let sql = sql.replace("{}", &placeholders(group.len(), width));
        let query = group.iter().fold(sqlx::query(AssertSqlSafe(sql)), &bind);
        rows.extend(query.fetch_all(&mut *db).await?);

        items = rest;
    }
    Ok(rows)
}

/// Such as `($1,$2),($3,$4)`.
fn placeholders(tuples: usize, width: usize) -> String {
    let numbers: Vec<_> = (1..=tuples * width).map(|number| format!("${number}")).collect();
    let tuples: Vec<_> = numbers.chunks(width).map(|tuple| tuple.join(",")).collect();
    format!("({})", tuples.join("),("))
}
