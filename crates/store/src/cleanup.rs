//! Deleting what no one needs any more. Whatever holds a move or an account stays.

use ninefold_table::Millis;
use sqlx::AnyConnection;

use crate::erase::DELETIONS;
use crate::rewrite::{Rewrite, delete_game};
use crate::{Notice, Result, Store};

const ROWS_AT_ONCE: i64 = 200;

impl Store {
    /// Deletes the tries at passwords, and the leases on finished games, from before then.
    pub async fn forget_visits(&self, before: Millis) -> Result<()> {
        self.writes
            .execute(sqlx::query("DELETE FROM attempts WHERE since < $1").bind(before))
            .await?;

        let find = "SELECT DISTINCT game FROM leases l WHERE game > $1
            AND NOT EXISTS (SELECT 1 FROM leases WHERE game = l.game AND at >= $2)
            AND NOT EXISTS (SELECT 1 FROM open_games WHERE game = l.game) ORDER BY game LIMIT $3";
        self.delete_found(find, before, "DELETE FROM leases WHERE game IN ({})").await
    }

    /// Signs accounts out on the devices that they have not used since then.
    pub async fn expire_tokens(&self, unused_since: Millis) -> Result<()> {
        let find = "SELECT hash FROM tokens JOIN players ON id = player
            WHERE hash > $1 AND used_at < $2 AND password IS NOT NULL ORDER BY hash LIMIT $3";
        self.delete_found(find, unused_since, "DELETE FROM tokens WHERE hash IN ({})").await?;

        let orphans = "DELETE FROM push_subscriptions WHERE NOT EXISTS (SELECT 1 FROM tokens WHERE hash = token)";
        self.writes.execute(sqlx::query(orphans)).await
    }

    /// Deletes the guests' invitations and seeks from before then that no one has joined.
    pub async fn delete_unjoined_games(&self, before: Millis) -> Result<()> {
        let sql = "SELECT game FROM seats JOIN players ON id = player
                WHERE listing = -1 AND seats.created_at < $1 AND name_key IS NULL
            UNION ALL SELECT g.game FROM open_games g JOIN seats s ON s.game = g.game
                JOIN players ON id = player
                WHERE waiting = 1 AND g.created_at < $1 AND name_key IS NULL";

        let games = self.reads.fetch_ids(sqlx::query(sql).bind(before)).await?;
        self.rewrite(&games, DeleteUnjoined).await
    }

    /// Begins to erase the guests who have not come since then, and have no progress, study, club
    /// or tournament, and no game with a move or an account in it.
    pub async fn erase_idle_guests(&self, idle_since: Millis) -> Result<()> {
        let page = "SELECT id FROM players WHERE id > $1 ORDER BY id LIMIT $2";
        let note = r#"INSERT INTO erasures SELECT id FROM players p
            WHERE id > $1 AND id <= $2 AND name_key IS NULL AND created_at < $3
            AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = p.id AND used_at >= $3)
            AND NOT EXISTS (SELECT 1 FROM facts WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM studies WHERE player = p.id AND content IS NOT NULL)
            AND NOT EXISTS (SELECT 1 FROM members WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM entries WHERE player = p.id)
            AND NOT EXISTS (SELECT 1 FROM tournaments WHERE host = p.id)
            AND NOT EXISTS (SELECT 1 FROM seats s JOIN events e ON e.game = s.game
                WHERE s.player = p.id AND e.event LIKE '{"moved%')
            AND NOT EXISTS (SELECT 1 FROM seats s JOIN seats other ON other.game = s.game
                JOIN players account ON account.id = other.player
                WHERE s.player = p.id AND account.name_key IS NOT NULL)
            ON CONFLICT DO NOTHING"#;

        let mut after = String::new();
        loop {
            let page = sqlx::query(page).bind(&after).bind(ROWS_AT_ONCE);
            let Some(last) = self.reads.fetch_ids(page).await?.pop() else { return Ok(()) };

            let note = sqlx::query(note).bind(&after).bind(&last).bind(idle_since);
            self.writes
                .execute_all([note].into_iter().chain(DELETIONS.map(sqlx::query)).collect())
                .await?;
            after = last;
        }
    }

    /// Deletes a page of keys at a time. `find` takes the last key, the moment and the page's size.
    async fn delete_found(
        &self,
        find: &'static str,
        moment: Millis,
        delete: &'static str,
    ) -> Result<()> {
        let mut after = String::new();
        loop {
            let page = sqlx::query(find).bind(&after).bind(moment).bind(ROWS_AT_ONCE);
            let keys = self.reads.fetch_ids(page).await?;
            let Some(last) = keys.last() else { return Ok(()) };

            self.writes.write_in_bulk(delete, &keys, 1, |query, key| query.bind(key)).await?;
            after = last.clone();
        }
    }
}

struct DeleteUnjoined;

impl Rewrite for DeleteUnjoined {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        let seats = sqlx::query("SELECT 1 FROM seats WHERE game = $1").bind(game);
        let has_just_been_joined = seats.fetch_all(&mut *db).await?.len() > 1;

        if has_just_been_joined { Ok(None) } else { delete_game(db, game).await }
    }
}
