//! Deleting a player.

use ninefold_table::Event;
use sqlx::AnyConnection;

use crate::{Result, Store};

impl Store {
    /// Deletes a player and the games that only they played in. The games that they shared stay,
    /// without their name. Returns the ids of all those games.
    pub async fn erase(&self, player: &str) -> Result<Vec<String>> {
        let mut transaction = self.writes.begin().await?;
        let db = &mut *transaction;

        let leave = sqlx::query_scalar("DELETE FROM seats WHERE player = $1 RETURNING game");
        let games: Vec<String> = leave.bind(player).fetch_all(&mut *db).await?;
        for game in &games {
            delete_if_no_one_is_seated(db, game).await?;
            remove_from_events(db, game, player).await?;
        }

        for sql in [
            "DELETE FROM tokens WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            sqlx::query(sql).bind(player).execute(&mut *db).await?;
        }

        transaction.commit().await?;
        Ok(games)
    }
}

async fn delete_if_no_one_is_seated(db: &mut AnyConnection, game: &str) -> Result<()> {
    for sql in [
        "DELETE FROM events WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)",
        "DELETE FROM open_games WHERE game = $1
            AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)",
    ] {
        sqlx::query(sql).bind(game).execute(&mut *db).await?;
    }
    Ok(())
}

async fn remove_from_events(db: &mut AnyConnection, game: &str, player: &str) -> Result<()> {
    let select = sqlx::query_as("SELECT seq, event FROM events WHERE game = $1").bind(game);
    let events: Vec<(i64, String)> = select.fetch_all(&mut *db).await?;

    for (seq, json) in events {
        let mut event: Event = serde_json::from_str(&json)?;
        let held_the_player = event.forget(player);

        if held_the_player {
            let json = serde_json::to_string(&event)?;
            let sql = "UPDATE events SET event = $3 WHERE game = $1 AND seq = $2";
            sqlx::query(sql).bind(game).bind(seq).bind(json).execute(&mut *db).await?;
        }
    }
    Ok(())
}
