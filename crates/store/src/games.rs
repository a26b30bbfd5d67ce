//! Loading games, and finding them.

use ninefold_table::{Event, Game, LogEntry, Millis};

use crate::{Error, Result, Store};

/// Who finds a game in a player's list.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// No one joined the game, so no one does.
    Hidden = -1,
    /// The player.
    Private = 0,
    Public = 1,
}

/// How the stored game differs from a copy.
pub enum Stored {
    Same,
    Newer(Box<Game>),
    Deleted,
}

impl Store {
    pub async fn load(&self, id: &str) -> Result<Option<Game>> {
        let log = self.log_from(id, 1).await?;
        if log.is_empty() {
            return Ok(None);
        }

        let damaged = || Error::Damaged(format!("game {id} has no beginning"));
        Game::from_log(id, &log).map(Some).ok_or_else(damaged)
    }

    pub async fn compare(&self, game: &Game) -> Result<Stored> {
        let events = self.log_from(&game.id, game.version).await?;
        let Some((_known, later)) = events.split_first() else { return Ok(Stored::Deleted) };
        if later.is_empty() {
            return Ok(Stored::Same);
        }

        let newer = if later.iter().any(|entry| entry.event == Event::Rewritten) {
            self.load(&game.id).await?
        } else {
            Some(game.clone().after_all(later))
        };
        Ok(newer.map_or(Stored::Deleted, |game| Stored::Newer(Box::new(game))))
    }

    /// A game's events, from the one that brought it to this version.
    pub async fn log_from(&self, id: &str, version: u32) -> Result<Vec<LogEntry>> {
        let sql = "SELECT event, at FROM events WHERE game = $1 AND seq >= $2 ORDER BY seq";
        let query = sqlx::query(sql).bind(id).bind(i64::from(version));
        let rows: Vec<(String, Millis)> = self.reads.fetch(query).await?;

        let entry =
            |(json, at): (String, _)| Ok(LogEntry { at, event: serde_json::from_str(&json)? });
        rows.into_iter().map(entry).collect()
    }

    /// The ids of the games that are due by then, the most overdue first.
    pub async fn due_by(&self, moment: Millis) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE due_at <= $1 ORDER BY due_at";
        self.reads.fetch_ids(sqlx::query(sql).bind(moment)).await
    }

    /// Whether any game or tournament has a time at which it falls due.
    pub async fn has_deadlines(&self) -> Result<bool> {
        let sql = "SELECT game FROM open_games WHERE due_at IS NOT NULL
            UNION ALL SELECT id FROM tournaments WHERE due_at IS NOT NULL LIMIT 1";
        Ok(!self.reads.fetch_ids(sqlx::query(sql)).await?.is_empty())
    }

    /// The ids of a player's games that are listed at least so widely, newest first, from the one
    /// after `before`.
    pub async fn games_of(
        &self,
        player: &str,
        listing: Listing,
        before: Option<&str>,
        limit: i64,
    ) -> Result<Vec<String>> {
        // Keyset pagination: a page begins below the time and id of `before`. The first page has
        // no such game, and begins below the end of time.
        let sql = "SELECT game FROM seats WHERE player = $1 AND listing >= $2
            AND (created_at, game)
                < (COALESCE((SELECT MIN(created_at) FROM seats WHERE game = $3), $4), $3)
            ORDER BY created_at DESC, game DESC LIMIT $5";

        let query = sqlx::query(sql)
            .bind(player)
            .bind(listing as i64)
            .bind(before.unwrap_or(""))
            .bind(Millis::MAX)
            .bind(limit);
        self.reads.fetch_ids(query).await
    }

    /// The ids of a player's unfinished games among those made since then, oldest first.
    pub async fn open_games_of(&self, player: &str, since: Millis) -> Result<Vec<String>> {
        let sql = "SELECT s.game FROM seats s JOIN open_games g ON g.game = s.game
            WHERE s.player = $1 AND s.created_at >= $2 ORDER BY s.created_at";
        self.reads.fetch_ids(sqlx::query(sql).bind(player).bind(since)).await
    }

    /// The ids of a player's newest unfinished games that have an opponent online, or wait for one.
    pub async fn open_online_games_of(&self, player: &str, limit: i64) -> Result<Vec<String>> {
        let sql = "SELECT s.game FROM seats s JOIN open_games g ON g.game = s.game
            WHERE s.player = $1
            AND (g.waiting = 1 OR EXISTS (SELECT 1 FROM seats WHERE game = s.game AND player <> $1))
            ORDER BY s.created_at DESC LIMIT $2";
        self.reads.fetch_ids(sqlx::query(sql).bind(player).bind(limit)).await
    }

    /// The ids of the newest games that wait for this player, and for no one else.
    pub async fn challenges_to(&self, player: &str, limit: i64) -> Result<Vec<String>> {
        let sql = "SELECT c.game FROM challenges c JOIN open_games g ON g.game = c.game
            WHERE c.player = $1 AND g.waiting = 1 ORDER BY g.created_at DESC LIMIT $2";
        self.reads.fetch_ids(sqlx::query(sql).bind(player).bind(limit)).await
    }

    /// The ids of those of them that one player has made.
    pub async fn challenges_between(&self, host: &str, invited: &str) -> Result<Vec<String>> {
        let sql = "SELECT c.game FROM challenges c JOIN open_games g ON g.game = c.game
            JOIN seats s ON s.game = c.game WHERE c.player = $2 AND g.waiting = 1 AND s.player = $1";
        self.reads.fetch_ids(sqlx::query(sql).bind(host).bind(invited)).await
    }

    /// The ids of the newest games between two players.
    pub async fn games_between(&self, one: &str, other: &str, limit: i64) -> Result<Vec<String>> {
        let sql = "SELECT a.game FROM seats a JOIN seats b ON b.game = a.game AND b.player = $2
            WHERE a.player = $1 ORDER BY a.created_at DESC LIMIT $3";
        self.reads.fetch_ids(sqlx::query(sql).bind(one).bind(other).bind(limit)).await
    }

    /// The ids of the paired games that wait, oldest first.
    pub async fn seeks(&self) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE waiting = 1 AND pool IS NOT NULL
            ORDER BY created_at, game";
        self.reads.fetch_ids(sqlx::query(sql)).await
    }

    /// The ids of the newest paired games that are in play.
    pub async fn paired_in_play(&self, limit: i64) -> Result<Vec<String>> {
        let sql = "SELECT game FROM open_games WHERE waiting = 0 AND pool IS NOT NULL
            ORDER BY created_at DESC LIMIT $1";
        self.reads.fetch_ids(sqlx::query(sql).bind(limit)).await
    }
}
