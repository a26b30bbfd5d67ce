//! Guests, accounts and bots.

use ninefold_table::{Event, Kind, Millis, Person, Rating};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use crate::{Result, Store};

#[derive(Clone)]
pub struct Player {
    pub person: Person,
    /// The hash of an account's password.
    pub password: Option<String>,
    /// The id of a bot's account.
    pub owner: Option<String>,
    pub rated_games: i64,
    /// When a bot last asked for its games.
    pub seen_at: Millis,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (password, owner) = (row.try_get("password")?, row.try_get("owner")?);
        let kind = match (&password, &owner) {
            (_, Some(_)) => Kind::Bot,
            (Some(_), _) => Kind::Account,
            _ => Kind::Guest,
        };
        let rating = row.try_get::<f64, _>("rating")?.round() as i32;
        let person = Person { id: row.try_get("id")?, name: row.try_get("name")?, kind, rating };
        Ok(Self {
            person,
            password,
            owner,
            rated_games: row.try_get("rated_games")?,
            seen_at: row.try_get("seen_at")?,
        })
    }
}

/// Names that differ only in letter case are one name.
fn key(name: &str) -> String {
    name.to_lowercase()
}

impl Store {
    /// Adds a guest or, with an owner, a bot.
    pub async fn add_player(
        &self,
        id: &str,
        name: &str,
        owner: Option<&str>,
        now: Millis,
    ) -> Result<Player> {
        let sql = "INSERT INTO players (id, name, name_key, owner, created_at, rating, deviation, volatility)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *";
        let query = sqlx::query_as(sql)
            .bind(id)
            .bind(name)
            .bind(owner.map(|_| key(name)))
            .bind(owner)
            .bind(now);
        let Rating { value, deviation, volatility } = Rating::NEW;
        let mut transaction = self.writes.begin().await?;
        let player =
            query.bind(value).bind(deviation).bind(volatility).fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(player)
    }

    pub async fn player(&self, id: &str) -> Result<Option<Player>> {
        Ok(sqlx::query_as("SELECT * FROM players WHERE id = $1")
            .bind(id)
            .fetch_optional(&self.reads)
            .await?)
    }

    /// The account or bot of this name.
    pub async fn player_named(&self, name: &str) -> Result<Option<Player>> {
        let sql = "SELECT * FROM players WHERE name_key = $1";
        Ok(sqlx::query_as(sql).bind(key(name)).fetch_optional(&self.reads).await?)
    }

    pub async fn rename_guest(&self, id: &str, name: &str) -> Result<()> {
        let sql = "UPDATE players SET name = $2 WHERE id = $1 AND name_key IS NULL";
        sqlx::query(sql).bind(id).bind(name).execute(&self.writes).await?;
        Ok(())
    }

    /// Makes a guest an account. False if they no longer are a guest.
    pub async fn sign_up(&self, id: &str, name: &str, password: &str) -> Result<bool> {
        let sql = "UPDATE players SET name = $2, name_key = $3, password = $4 WHERE id = $1 AND name_key IS NULL";
        let done = sqlx::query(sql)
            .bind(id)
            .bind(name)
            .bind(key(name))
            .bind(password)
            .execute(&self.writes)
            .await?;
        Ok(done.rows_affected() == 1)
    }

    /// Sets an account's password, and signs it out everywhere but with the token of this hash.
    pub async fn set_password(&self, id: &str, password: &str, keep: &str) -> Result<()> {
        let mut transaction = self.writes.begin().await?;
        let update = "UPDATE players SET password = $2, attempts = 0 WHERE id = $1";
        sqlx::query(update).bind(id).bind(password).execute(&mut *transaction).await?;
        let sign_out = "DELETE FROM tokens WHERE player = $1 AND hash <> $2";
        sqlx::query(sign_out).bind(id).bind(keep).execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Counts a try at an account's password, unless there have been `most` within `window`.
    pub async fn count_attempt(
        &self,
        id: &str,
        most: i64,
        window: Millis,
        now: Millis,
    ) -> Result<bool> {
        let sql = "UPDATE players SET
            attempts = CASE WHEN attempts_since < $2 THEN 1 ELSE attempts + 1 END,
            attempts_since = CASE WHEN attempts_since < $2 THEN $3 ELSE attempts_since END
            WHERE id = $1 AND (attempts_since < $2 OR attempts < $4)";
        let done = sqlx::query(sql)
            .bind(id)
            .bind(now - window)
            .bind(now)
            .bind(most)
            .execute(&self.writes)
            .await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn clear_attempts(&self, id: &str) -> Result<()> {
        sqlx::query("UPDATE players SET attempts = 0 WHERE id = $1")
            .bind(id)
            .execute(&self.writes)
            .await?;
        Ok(())
    }

    pub async fn bots_of(&self, owner: &str) -> Result<Vec<Player>> {
        Ok(sqlx::query_as("SELECT * FROM players WHERE owner = $1")
            .bind(owner)
            .fetch_all(&self.reads)
            .await?)
    }

    pub async fn bots_seen_since(&self, moment: Millis) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE owner IS NOT NULL AND seen_at >= $1 ORDER BY rating DESC LIMIT 100";
        Ok(sqlx::query_as(sql).bind(moment).fetch_all(&self.reads).await?)
    }

    pub async fn set_seen(&self, bot: &str, moment: Millis) -> Result<()> {
        let sql = "UPDATE players SET seen_at = $2 WHERE id = $1";
        sqlx::query(sql).bind(bot).bind(moment).execute(&self.writes).await?;
        Ok(())
    }

    /// Deletes a player and the games that only they played in. The games that they shared stay,
    /// without their name. Returns the ids of all those games.
    pub async fn erase(&self, id: &str) -> Result<Vec<String>> {
        let mut transaction = self.writes.begin().await?;
        let db = &mut *transaction;
        let leave = "DELETE FROM seats WHERE player = $1 RETURNING game";
        let games: Vec<String> = sqlx::query_scalar(leave).bind(id).fetch_all(&mut *db).await?;
        for game in &games {
            for sql in [
                "DELETE FROM events WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)",
                "DELETE FROM open_games WHERE game = $1 AND NOT EXISTS (SELECT 1 FROM seats WHERE game = $1)",
            ] {
                sqlx::query(sql).bind(game).execute(&mut *db).await?;
            }
            let rest =
                sqlx::query_as::<_, (i64, String)>("SELECT seq, event FROM events WHERE game = $1");
            for (seq, event) in rest.bind(game).fetch_all(&mut *db).await? {
                let mut event: Event = serde_json::from_str(&event)?;
                if event.forget(id) {
                    let update =
                        sqlx::query("UPDATE events SET event = $3 WHERE game = $1 AND seq = $2");
                    update
                        .bind(game)
                        .bind(seq)
                        .bind(serde_json::to_string(&event)?)
                        .execute(&mut *db)
                        .await?;
                }
            }
        }
        for sql in [
            "DELETE FROM tokens WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            sqlx::query(sql).bind(id).execute(&mut *db).await?;
        }
        transaction.commit().await?;
        Ok(games)
    }
}
