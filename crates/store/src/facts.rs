//! Players' progress: for each a set of texts, which the store does not read.

use crate::{Result, Store};

impl Store {
    pub async fn facts_of(&self, player: &str) -> Result<Vec<String>> {
        let sql = "SELECT fact FROM facts WHERE player = $1";
        self.reads.fetch_ids(sqlx::query(sql).bind(player)).await
    }

    /// Adds those that are new, unless the player has just been deleted.
    pub async fn add_facts(&self, player: &str, facts: &[String]) -> Result<()> {
        let sql = "INSERT INTO facts (player, fact) SELECT id, column2 FROM (VALUES {}) AS given
            JOIN players ON id = column1 WHERE true ON CONFLICT DO NOTHING";

        self.writes.write_in_bulk(sql, facts, 2, |query, fact| query.bind(player).bind(fact)).await
    }

    /// Gives an account a guest's progress, beside its own.
    pub async fn hand_over_facts(&self, guest: &str, account: &str) -> Result<()> {
        let sql = "INSERT INTO facts (player, fact) SELECT $2, fact FROM facts WHERE player = $1
            ON CONFLICT DO NOTHING";
        self.writes.execute(sqlx::query(sql).bind(guest).bind(account)).await
    }
}
