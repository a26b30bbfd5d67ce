//! Accounts and their passwords. Only hashes of passwords come here.

use ninefold_table::Millis;

use crate::players::name_key;
use crate::{Result, Store};

impl Store {
    /// Makes a guest an account. False if they no longer are a guest.
    pub async fn sign_up(&self, id: &str, name: &str, password: &str) -> Result<bool> {
        let sql = "UPDATE players SET name = $2, name_key = $3, password = $4
            WHERE id = $1 AND name_key IS NULL";
        let update = sqlx::query(sql).bind(id).bind(name).bind(name_key(name)).bind(password);

        Ok(update.execute(&self.writes).await?.rows_affected() == 1)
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

    /// Counts a try at an account's password. False if there have been `most` within `window`.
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
        let update = sqlx::query(sql).bind(id).bind(now - window).bind(now).bind(most);

        Ok(update.execute(&self.writes).await?.rows_affected() == 1)
    }

    pub async fn clear_attempts(&self, id: &str) -> Result<()> {
        let sql = "UPDATE players SET attempts = 0 WHERE id = $1";
        sqlx::query(sql).bind(id).execute(&self.writes).await?;
        Ok(())
    }
}
