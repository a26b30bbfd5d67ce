//! Accounts and their passwords. Only hashes of passwords come here.

use ninefold_table::Millis;

use crate::{Notice, Player, Result, Store, names};

/// The recent tries at an account's password, the latest included.
pub struct Attempts {
    pub from_this_source: i64,
    pub in_all: i64,
}

impl Store {
    /// Makes a guest an account. None if they no longer are a guest.
    pub async fn sign_up(&self, id: &str, name: &str, password: &str) -> Result<Option<Player>> {
        let sql = "UPDATE players SET password = $2 WHERE id = $1 AND name_key IS NULL";
        let update = sqlx::query(sql).bind(id).bind(password);

        self.writes
            .transaction(async |db| {
                let is_guest = update.execute(&mut *db).await?.rows_affected() == 1;
                if is_guest { names::claim(db, id, name).await.map(Some) } else { Ok(None) }
            })
            .await
    }

    /// Sets an account's password, and signs it out everywhere but with the token of this hash.
    pub async fn set_password(&self, id: &str, password: &str, keep: &str) -> Result<()> {
        let statements = vec![
            sqlx::query("UPDATE players SET password = $2 WHERE id = $1").bind(id).bind(password),
            sqlx::query("DELETE FROM tokens WHERE player = $1 AND hash <> $2").bind(id).bind(keep),
            sqlx::query("DELETE FROM attempts WHERE player = $1").bind(id),
        ];
        self.writes.execute_all(statements).await?;

        self.announcer.announce(vec![Notice::Player(id.into())]);
        Ok(())
    }

    /// Counts a try at an account's password. A source's count starts again after `window`.
    pub async fn count_attempt(
        &self,
        id: &str,
        source: &str,
        window: Millis,
        now: Millis,
    ) -> Result<Attempts> {
        let forget = sqlx::query("DELETE FROM attempts WHERE player = $1 AND since < $2");
        let count = sqlx::query_scalar(
            "INSERT INTO attempts (player, source, since, tries) VALUES ($1, $2, $3, 1)
            ON CONFLICT (player, source) DO UPDATE SET tries = attempts.tries + 1 RETURNING tries",
        );
        let total =
            sqlx::query_scalar("SELECT CAST(SUM(tries) AS BIGINT) FROM attempts WHERE player = $1");

        self.writes
            .transaction(async |db| {
                forget.bind(id).bind(now - window).execute(&mut *db).await?;
                let count = count.bind(id).bind(source).bind(now);

                Ok(Attempts {
                    from_this_source: count.fetch_one(&mut *db).await?,
                    in_all: total.bind(id).fetch_one(db).await?,
                })
            })
            .await
    }

    pub async fn clear_attempts(&self, id: &str, source: &str) -> Result<()> {
        let sql = "DELETE FROM attempts WHERE player = $1 AND source = $2";
        self.writes.execute(sqlx::query(sql).bind(id).bind(source)).await
    }
}
