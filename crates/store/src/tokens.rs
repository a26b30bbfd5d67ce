//! The tokens that identify players. Only their hashes come here.

use std::collections::HashMap;

use ninefold_table::Millis;
use sqlx::{AnyPool, FromRow, Row};

use crate::rows::execute_in_bulk;
use crate::{Player, Result, Store};

/// Every request asks who holds its token, so those that wait are looked up together.
pub(crate) async fn holders(reads: AnyPool, hashes: Vec<String>) -> Result<Vec<Option<Player>>> {
    let sql =
        "SELECT t.hash, p.* FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash IN ({})";
    let mut connection = reads.acquire().await?;
    let rows =
        execute_in_bulk(&mut connection, sql, &hashes, 1, |query, hash| query.bind(hash)).await?;

    let mut by_hash = HashMap::<String, Player>::new();
    for row in &rows {
        by_hash.insert(row.try_get(0)?, Player::from_row(row)?);
    }
    Ok(hashes.iter().map(|hash| by_hash.get(hash).cloned()).collect())
}

impl Store {
    pub async fn add_token(&self, hash: &str, player: &str, now: Millis) -> Result<()> {
        let sql = "INSERT INTO tokens (hash, player, created_at) VALUES ($1, $2, $3)";
        sqlx::query(sql).bind(hash).bind(player).bind(now).execute(&self.writes).await?;
        Ok(())
    }

    pub async fn token_holder(&self, hash: &str) -> Result<Option<Player>> {
        self.token_lookups.ask(hash.into()).await
    }

    pub async fn remove_token(&self, hash: &str) -> Result<()> {
        sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash).execute(&self.writes).await?;
        Ok(())
    }

    pub async fn remove_tokens_of(&self, player: &str) -> Result<()> {
        let sql = "DELETE FROM tokens WHERE player = $1";
        sqlx::query(sql).bind(player).execute(&self.writes).await?;
        Ok(())
    }

    /// The name of each of an account's bots that has a token, and when that was made.
    pub async fn bot_tokens(&self, owner: &str) -> Result<Vec<(String, Millis)>> {
        let sql = "SELECT p.name, t.created_at FROM players p JOIN tokens t ON t.player = p.id
            WHERE p.owner = $1 ORDER BY t.created_at";
        Ok(sqlx::query_as(sql).bind(owner).fetch_all(&self.reads).await?)
    }
}
