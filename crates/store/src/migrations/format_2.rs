//! What format 2 works out from the names and events of format 1.

use ninefold_table::{Event, Millis, Opponent};
use sqlx::AnyConnection;

use crate::{Listing, Result, names};

pub(super) async fn finish(db: &mut AnyConnection) -> Result<()> {
    fold_names(db).await?;
    seat_hosts_of_unjoined_games(db).await?;
    list_challenges(db).await
}

/// Of accounts whose names look alike, all keep theirs.
async fn fold_names(db: &mut AnyConnection) -> Result<()> {
    let sql = "SELECT id, name FROM players WHERE name_key IS NOT NULL ORDER BY created_at";
    let players: Vec<(String, String)> = sqlx::query_as(sql).fetch_all(&mut *db).await?;

    for (id, name) in players {
        let sql = "UPDATE players SET folded_name = $2 WHERE id = $1";
        sqlx::query(sql).bind(&id).bind(names::folded(&name)).execute(&mut *db).await?;
        names::reserve_looks(db, &id, &name).await?;
    }
    Ok(())
}

/// A game that no one joined had no seat, so deleting its host's account missed it.
async fn seat_hosts_of_unjoined_games(db: &mut AnyConnection) -> Result<()> {
    let sql = "SELECT game, at, event FROM events
        WHERE seq = 1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = events.game)";
    let games: Vec<(String, Millis, String)> = sqlx::query_as(sql).fetch_all(&mut *db).await?;

    for (game, at, event) in games {
        let Ok(Event::Created(setup)) = serde_json::from_str(&event) else { continue };

        let sql = "INSERT INTO seats SELECT $1, id, $3, $4 FROM players WHERE id = $2";
        let seat =
            sqlx::query(sql).bind(&game).bind(setup.host.id).bind(at).bind(Listing::Hidden as i64);
        let host_is_deleted = seat.execute(&mut *db).await?.rows_affected() == 0;

        if host_is_deleted {
            sqlx::query("DELETE FROM events WHERE game = $1").bind(&game).execute(&mut *db).await?;
        }
    }
    Ok(())
}

/// Puts the games in which a bot was challenged on its profile.
async fn list_challenges(db: &mut AnyConnection) -> Result<()> {
    let sql = "SELECT seats.game, player, event FROM players JOIN seats ON player = id
        JOIN events ON events.game = seats.game AND seq = 1 WHERE owner IS NOT NULL";
    let seats: Vec<(String, String, String)> = sqlx::query_as(sql).fetch_all(&mut *db).await?;

    for (game, bot, event) in seats {
        let Ok(Event::Created(setup)) = serde_json::from_str(&event) else { continue };

        if matches!(setup.opponent, Opponent::Friend(Some(challenged)) if challenged.id == bot) {
            let sql = "UPDATE seats SET listing = $3 WHERE game = $1 AND player = $2";
            let list = sqlx::query(sql).bind(game).bind(bot).bind(Listing::Public as i64);
            list.execute(&mut *db).await?;
        }
    }
    Ok(())
}
