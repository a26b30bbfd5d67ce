//! What the database takes when nothing else happens: the writer's insert of events, in a loop.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, Connection};

use crate::site::{Database, Site};

const DURATION: Duration = Duration::from_secs(5);
const BATCH: usize = 32;

#[tokio::main(flavor = "current_thread")]
pub async fn measure(database: &Arc<Database>) {
    // A server makes the tables.
    drop(Site::on(database));
    let mut connection = database.connect().await;
    let games: Vec<String> =
        (0..1_000).map(|_| (0..12).map(|_| fastrand::alphanumeric()).collect()).collect();
    let row = |n| format!("(${}, ${}, ${}, ${})", 4 * n + 1, 4 * n + 2, 4 * n + 3, 4 * n + 4);
    let rows = (0..BATCH).map(row).collect::<Vec<_>>().join(", ");
    let sql = format!("INSERT INTO events VALUES {rows} ON CONFLICT DO NOTHING RETURNING game");
    let (began, mut count) = (Instant::now(), 0);
    while began.elapsed() < DURATION {
        let mut insert = sqlx::query(AssertSqlSafe(sql.as_str()));
        for n in count..count + BATCH {
            insert = insert.bind(&games[n % games.len()]).bind(n as i64).bind(n as i64);
            insert = insert.bind(r#"{"moved":"5-5"}"#);
        }
        let mut transaction = connection.begin().await.unwrap();
        count += insert.fetch_all(&mut *transaction).await.unwrap().len();
        transaction.commit().await.unwrap();
    }
    let rate = count as f64 / began.elapsed().as_secs_f64();
    println!("a bare loop of inserts, {BATCH} to a statement and a commit: {rate:.0} a second");
}
