//! Guests, accounts and bots.

use ninefold_table::{Kind, Millis, Person, Rating};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use crate::{Result, Store, names};

#[derive(Clone)]
pub struct Player {
    pub person: Person,
    /// The hash of an account's password.
    pub password: Option<String>,
    pub rated_games: i64,
    /// When a bot last asked for its games, or a person whom someone follows was last online.
    pub seen_at: Millis,
    pub is_moderator: bool,
    pub is_suspended: bool,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let (password, owner) = (row.try_get("password")?, row.try_get("owner")?);
        let kind = match (&password, &owner) {
            (_, Some(_)) => Kind::Bot,
            (Some(_), None) => Kind::Account,
            (None, None) => Kind::Guest,
        };

        let is_uncertain = row.try_get::<f64, _>("deviation")? > Rating::SETTLED_DEVIATION;
        let person = Person {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            kind,
            rating: row.try_get::<f64, _>("rating")?.round() as i32,
            provisional: is_uncertain && kind != Kind::Guest,
            owner,
        };

        Ok(Self {
            person,
            password,
            rated_games: row.try_get("rated_games")?,
            seen_at: row.try_get("seen_at")?,
            is_moderator: row.try_get::<i64, _>("moderator")? == 1,
            is_suspended: row.try_get::<i64, _>("suspended")? == 1,
        })
    }
}

impl Store {
    pub async fn add_guest(&self, id: &str, name: &str, now: Millis) -> Result<Player> {
        self.writes.transaction(async |db| insert(db, id, name, None, now).await).await
    }

    /// None if the owner has `most` bots already, or is deleted.
    pub async fn add_bot(
        &self,
        id: &str,
        name: &str,
        owner: &str,
        most: usize,
        now: Millis,
    ) -> Result<Option<Player>> {
        let bots = sqlx::query("SELECT 1 FROM players WHERE owner = $1").bind(owner);

        self.writes
            .transaction(async |db| {
                let owner_exists = lock(db, owner).await?;
                if !owner_exists || bots.fetch_all(&mut *db).await?.len() >= most {
                    return Ok(None);
                }

                insert(db, id, name, Some(owner), now).await?;
                names::claim(db, id, name).await.map(Some)
            })
            .await
    }

    pub async fn player(&self, id: &str) -> Result<Option<Player>> {
        let query = sqlx::query("SELECT * FROM players WHERE id = $1").bind(id);
        self.reads.find(query).await
    }

    /// The account or bot of this name. Format 1 allowed several whose names now count as one: the
    /// one that is spelt like this comes first, and then the oldest.
    pub async fn players_named(&self, name: &str) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE name_key = $1 OR folded_name = $2
            ORDER BY name_key = $1 DESC, created_at LIMIT 5";
        self.reads.fetch(sqlx::query(sql).bind(names::key(name)).bind(names::folded(name))).await
    }

    pub async fn is_name_taken(&self, name: &str) -> Result<bool> {
        self.reads.run(async |db| names::is_taken(db, name).await).await
    }

    pub async fn rename_guest(&self, id: &str, name: &str) -> Result<()> {
        let sql = "UPDATE players SET name = $2 WHERE id = $1 AND name_key IS NULL";
        self.writes.execute(sqlx::query(sql).bind(id).bind(name)).await
    }

    pub async fn bots_of(&self, owner: &str) -> Result<Vec<Player>> {
        self.reads.fetch(sqlx::query("SELECT * FROM players WHERE owner = $1").bind(owner)).await
    }

    pub async fn bots_seen_since(&self, moment: Millis) -> Result<Vec<Player>> {
        let sql = "SELECT * FROM players WHERE owner IS NOT NULL AND seen_at >= $1
            ORDER BY rating DESC LIMIT 100";
        self.reads.fetch(sqlx::query(sql).bind(moment)).await
    }

    pub async fn set_seen(&self, bot: &str, moment: Millis) -> Result<()> {
        let sql = "UPDATE players SET seen_at = $2 WHERE id = $1";
        self.writes.execute(sqlx::query(sql).bind(bot).bind(moment)).await
    }
}

/// Writing a player's row locks it, so that what they add at once is counted in turn. False if the
/// player has just been deleted.
pub(crate) async fn lock(db: &mut AnyConnection, player: &str) -> Result<bool> {
    let lock = sqlx::query("UPDATE players SET seen_at = seen_at WHERE id = $1").bind(player);
    Ok(lock.execute(db).await?.rows_affected() == 1)
}

async fn insert(
    db: &mut AnyConnection,
    id: &str,
    name: &str,
    owner: Option<&str>,
    now: Millis,
) -> Result<Player> {
    let sql = "INSERT INTO players (id, name, owner, created_at, rating, deviation, volatility)
        VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *";
    let Rating { value, deviation, volatility } = Rating::NEW;

    let insert = sqlx::query_as(sql).bind(id).bind(name).bind(owner).bind(now);
    Ok(insert.bind(value).bind(deviation).bind(volatility).fetch_one(db).await?)
}
