//! Players' ratings, and their history.

use ninefold_rules::Mark;
use ninefold_table::{ByMark, Change, Event, Game, Millis, Rating};
use sqlx::AnyConnection;

use crate::{Player, Result, Store};

/// Rates a game, in the transaction that ends it. Returns the change that records this.
pub(crate) async fn rate(db: &mut AnyConnection, game: &Game) -> Result<Change> {
    let id = |mark| game.person(mark).map_or("", |person| &person.id);
    let before =
        ByMark { x: count_game(db, id(Mark::X)).await?, o: count_game(db, id(Mark::O)).await? };

    let (after, change) = game.rate(before);
    for mark in Mark::ALL {
        save(db, id(mark), after[mark], game.updated_at).await?;
    }
    Ok(change)
}

/// Takes back the gains and losses that these changes undo. The history's last point moves too.
pub(crate) async fn undo(db: &mut AnyConnection, changes: &[&Change]) -> Result<()> {
    for Change { event, game, .. } in changes {
        let Event::RatingUndone(gains) = event else { continue };

        for mark in Mark::ALL {
            let player = game.person(mark).map_or("", |person| &person.id);
            for sql in [
                "UPDATE players SET rating = rating - $2 WHERE id = $1",
                "UPDATE ratings SET rating = rating - $2
                    WHERE player = $1 AND number = (SELECT rated_games FROM players WHERE id = $1)",
            ] {
                sqlx::query(sql)
                    .bind(player)
                    .bind(i64::from(gains[mark]))
                    .execute(&mut *db)
                    .await?;
            }
        }
    }
    Ok(())
}

/// Counts one more rated game for a player, and returns their rating before it. Writing the row
/// locks it, so two games of one player are rated one after the other.
async fn count_game(db: &mut AnyConnection, player: &str) -> Result<Rating> {
    let sql = "UPDATE players SET rated_games = rated_games + 1 WHERE id = $1
        RETURNING rating, deviation, volatility";

    Ok(match sqlx::query_as(sql).bind(player).fetch_optional(db).await? {
        Some((value, deviation, volatility)) => Rating { value, deviation, volatility },
        // The account has just been deleted.
        None => Rating::NEW,
    })
}

async fn save(db: &mut AnyConnection, player: &str, rating: Rating, at: Millis) -> Result<()> {
    let Rating { value, deviation, volatility } = rating;
    let sql = "UPDATE players SET rating = $2, deviation = $3, volatility = $4 WHERE id = $1";
    let update = sqlx::query(sql).bind(player).bind(value).bind(deviation).bind(volatility);
    update.execute(&mut *db).await?;

    let sql = "INSERT INTO ratings (player, number, at, rating)
        SELECT id, rated_games, $2, $3 FROM players WHERE id = $1";
    let add_to_history = sqlx::query(sql).bind(player).bind(at).bind(i64::from(rating.rounded()));
    add_to_history.execute(db).await?;
    Ok(())
}

impl Store {
    /// When each of a player's last thousand rated games ended, and their rating then.
    pub async fn rating_history(&self, player: &str) -> Result<Vec<(Millis, i64)>> {
        let sql =
            "SELECT at, rating FROM ratings WHERE player = $1 ORDER BY number DESC LIMIT 1000";
        let mut history = self.reads.fetch(sqlx::query(sql).bind(player)).await?;

        history.reverse();
        Ok(history)
    }

    /// The ids of the games that have changed a player's rating, even if that was undone.
    pub async fn rated_games_of(&self, player: &str) -> Result<Vec<String>> {
        let sql = r#"SELECT s.game FROM seats s JOIN events e ON e.game = s.game
            WHERE s.player = $1 AND e.event LIKE '{"rated"%'"#;
        self.reads.fetch_ids(sqlx::query(sql).bind(player)).await
    }

    /// Those with the highest ratings that are not provisional.
    pub async fn leaders(&self, limit: i64) -> Result<Vec<Player>> {
        let sql =
            "SELECT * FROM players WHERE rated_games > 0 AND deviation <= $1 AND suspended = 0
            ORDER BY rating DESC LIMIT $2";
        self.reads.fetch(sqlx::query(sql).bind(Rating::SETTLED_DEVIATION).bind(limit)).await
    }
}
