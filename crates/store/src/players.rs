//! Guests, accounts and bots.

use ninefold_table::{Kind, Millis, Person, Rating};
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
            (Some(_), None) => Kind::Account,
            (None, None) => Kind::Guest,
        };
        let rating = row.try_get::<f64, _>("rating")?.round() as i32;

        Ok(Self {
            person: Person { id: row.try_get("id")?, name: row.try_get("name")?, kind, rating },
            password,
            owner,
            rated_games: row.try_get("rated_games")?,
            seen_at: row.try_get("seen_at")?,
        })
    }
}

/// Names that differ only in letter case are one name.
pub(crate) fn name_key(name: &str) -> String {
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
        let sql = "INSERT INTO players
            (id, name, name_key, owner, created_at, rating, deviation, volatility)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING *";
        let insert = sqlx::query_as(sql)
            .bind(id)
            .bind(name)
            .bind(owner.map(|_| name_key(name)))
            .bind(owner)
            .bind(now)
            .bind(Rating::NEW.value)
            .bind(Rating::NEW.deviation)
            .bind(Rating::NEW.volatility);

        // SQLite returns the row before it has committed, unless a transaction makes us wait.
        let mut transaction = self.writes.begin().await?;
        let player = insert.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(player)
    }

    pub async fn player(&self, id: &str) -> Result<Option<Player>> {
        let sql = "SELECT * FROM players WHERE id = $1";
        Ok(sqlx::query_as(sql).bind(id).fetch_optional(&self.reads).await?)
    }

    /// The account or bot of this name.
    pub async fn player_named(&self, name: &str) -> Result<Option<Player>> {
        let sql = "SELECT * FROM players WHERE name_key = $1";
        Ok(sqlx::query_as(sql).bind(name_key(name)).fetch_optional(&self.reads).await?)
    }

    pub async fn rename_guest(&self, id: &str, name: &str) -> Result<()> {
        let sql = "UPDATE players SET name = $2 WHERE id = $1 AND name_key IS NULL";
        sqlx::query(sql).bind(id).bind(name).execute(&self.writes).await?;
        Ok(())
    }

    pub async fn bots_of(&self, owner: &str) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE owner = $1";
        Ok(sqlx::query_as(sql).bind(owner).fetch_all(&self.reads).await?)
    }

    pub async fn bots_seen_since(&self, moment: Millis) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE owner IS NOT NULL AND seen_at >= $1
            ORDER BY rating DESC LIMIT 100";
        Ok(sqlx::query_as(sql).bind(moment).fetch_all(&self.reads).await?)
    }

    pub async fn set_seen(&self, bot: &str, moment: Millis) -> Result<()> {
        let sql = "UPDATE players SET seen_at = $2 WHERE id = $1";
        sqlx::query(sql).bind(bot).bind(moment).execute(&self.writes).await?;
        Ok(())
    }
}
