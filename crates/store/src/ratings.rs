//! Players' ratings, and their history.

use ninefold_rules::Mark;
use ninefold_table::{ByMark, Change, Game, Millis, Rating};
use sqlx::AnyConnection;

use crate::{Player, Result, Store};

/// Rates a game, in the transaction that ends it.
pub(crate) async fn rate(db: &mut AnyConnection, game: &Game) -> Result<Change> {
    let id = |mark| game.person(mark).map_or("", |person| &person.id);
    let mut before = ByMark::from_fn(|_| Rating::NEW);
    for mark in Mark::ALL {
        // Writing the row locks it, so two games of one player are rated one after the other.
        let lock = "UPDATE players SET rated_games = rated_games + 1 WHERE id = $1
            RETURNING rating, deviation, volatility";
        if let Some((value, deviation, volatility)) =
            sqlx::query_as(lock).bind(id(mark)).fetch_optional(&mut *db).await?
        {
            before[mark] = Rating { value, deviation, volatility };
        }
    }
    let (after, change) = game.rate(before);
    for mark in Mark::ALL {
        sqlx::query(
            "UPDATE players SET rating = $2, deviation = $3, volatility = $4 WHERE id = $1",
        )
        .bind(id(mark))
        .bind(after[mark].value)
        .bind(after[mark].deviation)
        .bind(after[mark].volatility)
        .execute(&mut *db)
        .await?;
        sqlx::query(
            "INSERT INTO ratings SELECT id, rated_games, $2, $3 FROM players WHERE id = $1",
        )
        .bind(id(mark))
        .bind(game.updated_at)
        .bind(i64::from(after[mark].rounded()))
        .execute(&mut *db)
        .await?;
    }
    Ok(change)
}

impl Store {
    /// When each of a player's last thousand rated games ended, and their rating then.
    pub async fn rating_history(&self, player: &str) -> Result<Vec<(Millis, i64)>> {
        let sql =
            "SELECT at, rating FROM ratings WHERE player = $1 ORDER BY number DESC LIMIT 1000";
        let mut history = sqlx::query_as(sql).bind(player).fetch_all(&self.reads).await?;
        history.reverse();
        Ok(history)
    }

    pub async fn leaders(&self, limit: i64) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE rated_games > 0 ORDER BY rating DESC LIMIT $1";
        Ok(sqlx::query_as(sql).bind(limit).fetch_all(&self.reads).await?)
    }
}
