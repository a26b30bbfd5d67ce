//! The tokens that identify players. Only their hashes come here.

use ninefold_table::Millis;

use crate::{Player, Result, Store};

impl Store {
    pub async fn add_token(&self, hash: &str, player: &str, now: Millis) -> Result<()> {
        let sql = "INSERT INTO tokens VALUES ($1, $2, $3)";
        sqlx::query(sql).bind(hash).bind(player).bind(now).execute(&self.writes).await?;
        Ok(())
    }

    pub async fn token_holder(&self, hash: &str) -> Result<Option<Player>> {
        let sql = "SELECT p.* FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash = $1";
        Ok(sqlx::query_as(sql).bind(hash).fetch_optional(&self.reads).await?)
    }

    pub async fn remove_token(&self, hash: &str) -> Result<()> {
        sqlx::query("DELETE FROM tokens WHERE hash = $1").bind(hash).execute(&self.writes).await?;
        Ok(())
    }

    pub async fn remove_tokens_of(&self, player: &str) -> Result<()> {
        sqlx::query("DELETE FROM tokens WHERE player = $1")
            .bind(player)
            .execute(&self.writes)
            .await?;
        Ok(())
    }

    /// The name of each of an account's bots that has a token, and when that was made.
    pub async fn bot_tokens(&self, owner: &str) -> Result<Vec<(String, Millis)>> {
        let sql = "SELECT p.name, t.created_at FROM players p JOIN tokens t ON t.player = p.id
            WHERE p.owner = $1 ORDER BY t.created_at";
        Ok(sqlx::query_as(sql).bind(owner).fetch_all(&self.reads).await?)
    }
}
