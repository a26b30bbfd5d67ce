//! Deleting a player: first the player, at once, and then their name from each of their games.

use sqlx::AnyConnection;

use crate::rewrite::{Rewrite, delete_game, edit_events};
use crate::{Notice, Result, Store};

const GAMES_AT_ONCE: i64 = 500;

/// What goes with the players that `erasures` names.
pub(crate) const DELETIONS: [&str; 13] = [
    "DELETE FROM players WHERE id IN (SELECT player FROM erasures)",
    "DELETE FROM tokens WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM ratings WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM name_looks WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM attempts WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM facts WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM studies WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM push_subscriptions WHERE player IN (SELECT player FROM erasures)",
    "DELETE FROM ties WHERE player IN (SELECT player FROM erasures)
        OR other IN (SELECT player FROM erasures)",
    "DELETE FROM reports WHERE player IN (SELECT player FROM erasures)",
    "UPDATE reports SET reporter = NULL WHERE reporter IN (SELECT player FROM erasures)",
    "UPDATE moderation_log SET player = NULL, name = NULL, new_name = NULL
        WHERE player IN (SELECT player FROM erasures)",
    "UPDATE moderation_log SET moderator = NULL WHERE moderator IN (SELECT player FROM erasures)",
];

impl Store {
    /// Deletes an account and its bots, and notes that their games are still to be seen to.
    pub async fn begin_erasure(&self, account: &str) -> Result<()> {
        let lock = "UPDATE players SET seen_at = seen_at WHERE id = $1";
        let note = "INSERT INTO erasures SELECT id FROM players WHERE id = $1 OR owner = $1
            ON CONFLICT DO NOTHING";

        let first = [lock, note].map(|sql| sqlx::query(sql).bind(account));
        self.writes
            .execute_all(first.into_iter().chain(DELETIONS.map(sqlx::query)).collect())
            .await?;

        self.announcer.announce(vec![Notice::Player(account.into())]);
        Ok(())
    }

    /// The ids of the deleted players whose games are still to be seen to.
    pub async fn unfinished_erasures(&self) -> Result<Vec<String>> {
        self.reads.fetch_ids(sqlx::query("SELECT player FROM erasures")).await
    }

    /// Deletes the games that only this player played in. Those that they shared lose their name.
    pub async fn finish_erasure(&self, player: &str) -> Result<()> {
        loop {
            let sql = "SELECT game FROM seats WHERE player = $1
                UNION SELECT game FROM challenges WHERE player = $1 LIMIT $2";
            let games =
                self.reads.fetch_ids(sqlx::query(sql).bind(player).bind(GAMES_AT_ONCE)).await?;
            if games.is_empty() {
                break;
            }
            self.rewrite(&games, Unseat { player }).await?;
        }

        self.writes
            .execute(sqlx::query("DELETE FROM erasures WHERE player = $1").bind(player))
            .await
    }
}

struct Unseat<'a> {
    player: &'a str,
}

impl Rewrite for Unseat<'_> {
    async fn apply(&self, db: &mut AnyConnection, game: &str) -> Result<Option<Notice>> {
        for leave in [
            "DELETE FROM seats WHERE game = $1 AND player = $2",
            "DELETE FROM challenges WHERE game = $1 AND player = $2",
        ] {
            sqlx::query(leave).bind(game).bind(self.player).execute(&mut *db).await?;
        }

        let other = sqlx::query("SELECT 1 FROM seats WHERE game = $1").bind(game);
        match other.fetch_optional(&mut *db).await? {
            Some(_) => edit_events(db, game, |event| event.forget(self.player)).await,
            None => delete_game(db, game).await,
        }
    }
}
