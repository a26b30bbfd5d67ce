//! The tokens that identify players. Only their hashes come here.

use std::collections::HashMap;

use ninefold_table::Millis;
use sqlx::{FromRow, Row};

use crate::pool::Pool;
use crate::{Notice, Player, Result, Store};

#[derive(Clone)]
pub struct Holder {
    pub player: Player,
    /// When the use of this token was last noted.
    pub used_at: Millis,
}

/// Every request asks who holds its token, so those that wait are looked up together.
pub(crate) async fn holders(reads: Pool, hashes: Vec<String>) -> Result<Vec<Option<Holder>>> {
    let sql = "SELECT t.hash, t.used_at, p.* FROM tokens t JOIN players p ON p.id = t.player
        WHERE t.hash IN ({})";
    let rows = reads.fetch_in_bulk(sql, &hashes, 1, |query, hash| query.bind(hash)).await?;

    let mut by_hash = HashMap::<String, Holder>::new();
    for row in &rows {
        let holder = Holder { player: Player::from_row(row)?, used_at: row.try_get(1)? };
        by_hash.insert(row.try_get(0)?, holder);
    }
    Ok(hashes.iter().map(|hash| by_hash.get(hash).cloned()).collect())
}

impl Store {
    /// A bot has one token, so its new one ends the last.
    pub async fn add_token(&self, hash: &str, player: &str, now: Millis) -> Result<()> {
        let lock_bot = "UPDATE players SET seen_at = seen_at WHERE id = $1 AND owner IS NOT NULL";
        let replace = "DELETE FROM tokens
            WHERE player IN (SELECT id FROM players WHERE id = $1 AND owner IS NOT NULL)";
        let add = "INSERT INTO tokens (hash, player, created_at, used_at) VALUES ($1, $2, $3, $3)";

        let statements = vec![
            sqlx::query(lock_bot).bind(player),
            sqlx::query(replace).bind(player),
            sqlx::query(add).bind(hash).bind(player).bind(now),
        ];
        self.writes.execute_all(statements).await
    }

    pub async fn token_holder(&self, hash: &str) -> Result<Option<Holder>> {
        self.token_lookups.ask(hash.into()).await
    }

    pub async fn note_use_of_token(&self, hash: &str, now: Millis) -> Result<()> {
        let sql = "UPDATE tokens SET used_at = $2 WHERE hash = $1";
        self.writes.execute(sqlx::query(sql).bind(hash).bind(now)).await
    }

    pub async fn remove_token(&self, hash: &str, player: &str) -> Result<()> {
        self.writes.execute(sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash)).await?;
        self.announcer.announce(vec![Notice::Player(player.into())]);
        Ok(())
    }

    pub async fn remove_tokens_of(&self, player: &str) -> Result<()> {
        let sql = "DELETE FROM tokens WHERE player = $1";
        self.writes.execute(sqlx::query(sql).bind(player)).await?;

        self.announcer.announce(vec![Notice::Player(player.into())]);
        Ok(())
    }

    /// The name of each of an account's bots that has a token, and when that was made.
    pub async fn bot_tokens(&self, owner: &str) -> Result<Vec<(String, Millis)>> {
        let sql = "SELECT p.name, t.created_at FROM players p JOIN tokens t ON t.player = p.id
            WHERE p.owner = $1 ORDER BY t.created_at";
        self.reads.fetch(sqlx::query(sql).bind(owner)).await
    }
}
