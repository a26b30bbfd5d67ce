//! Whether anything slows down as stored games pile up.

use std::sync::Arc;

use serde_json::json;

use crate::client::{Client, ply};
use crate::laptop::{moves, starts};
use crate::site::{Database, Site};
use crate::times::Times;

const MOVES_PER_GAME: usize = 20;

pub fn measure(new: &dyn Fn() -> Arc<Database>) {
    let mut sites = [100_000, 1_000_000].map(|games| filled(&new(), games));
    let [few, many] = sites.each_mut().map(|(site, me)| {
        let (starts, mut lists) = (starts(site), Times::default());
        let me = me.via(&site.url);
        (0..200).for_each(|_| {
            assert_eq!(
                lists.time(|| me.get("/api/games")).ok()["games"].as_array().unwrap().len(),
                20
            )
        });
        [starts, moves(&me, 2_000), lists].map(|times| times.percentile(50))
    });
    for (n, name) in ["start", "a move", "my games"].into_iter().enumerate() {
        println!(
            "{name}: median {:.2} ms with 100,000 games, {:.2} ms with a million: {:.2}×",
            few[n],
            many[n],
            many[n] / few[n]
        );
    }
}

/// A site with copies of one finished game. One in a thousand belongs to the player returned.
fn filled(database: &Arc<Database>, games: u32) -> (Site, Client) {
    let mut site = Site::on(database);
    let me = site.guest();
    let mut game = me.start(json!({"opponent": "local"}));
    while ply(&game) < MOVES_PER_GAME {
        game = me.play(&game, ply(&game), game["legal"][0].as_str().unwrap()).ok();
    }
    me.act(&game, "forfeit").ok();
    site.kill();
    // The copies' ids are spread over all that real ones can begin with.
    let letters = "'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'";
    let letter =
        |place: u32| format!("substr({letters}, n / {} % 62 + 1, 1)", (games / place).max(1) + 1);
    let id = format!("{} || {} || CAST(1000000000 + n AS TEXT)", letter(62), letter(62 * 62));
    database.execute(&format!(
        "CREATE TEMP TABLE story AS SELECT * FROM events;
         CREATE TEMP TABLE seat AS SELECT * FROM seats;
         CREATE TEMP TABLE copies AS
             WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {games} - 1)
             SELECT n, {id} AS id FROM numbers ORDER BY id;
         INSERT INTO events SELECT id, seq, at, event FROM copies CROSS JOIN story;
         INSERT INTO seats SELECT id, CASE WHEN n % 1000 = 0 THEN player ELSE CAST(n / 20 AS TEXT) END, n, 0
             FROM copies CROSS JOIN seat"
    ));
    database.execute(if database.is_sqlite() {
        "PRAGMA wal_checkpoint(TRUNCATE)"
    } else {
        "CHECKPOINT"
    });
    (site, me)
}
