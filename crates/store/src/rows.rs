//! One statement for many rows, since a round trip to the database costs more than a row does.

use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, AnyConnection, AssertSqlSafe};

use crate::Result;

type Query<'q> = sqlx::query::Query<'q, Any, AnyArguments>;

/// Runs `sql` with its `{}` replaced by a tuple for each item, of the `width` values that `bind`
/// gives. Items go in groups whose size is a power of two, so that few statements are prepared.
pub(crate) async fn for_all<T>(
    db: &mut AnyConnection,
    sql: &'static str,
    mut items: &[T],
    width: usize,
    bind: impl for<'q> Fn(Query<'q>, &T) -> Query<'q>,
) -> Result<Vec<AnyRow>> {
    let mut rows = Vec::new();
    while let Some(power) = items.len().checked_ilog2() {
        let group;
        (group, items) = items.split_at(1 << power.min(6));
        let tuple = |row| {
            (1..=width)
                .map(|column| format!("${}", row * width + column))
                .collect::<Vec<_>>()
                .join(",")
        };
        let tuples = (0..group.len()).map(tuple).collect::<Vec<_>>().join("),(");
        let query = sqlx::query(AssertSqlSafe(sql.replace("{}", &format!("({tuples})"))));
        rows.extend(group.iter().fold(query, &bind).fetch_all(&mut *db).await?);
    }
    Ok(rows)
}
