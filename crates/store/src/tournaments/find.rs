//! Finding tournaments.

use std::collections::HashMap;

use ninefold_table::{Millis, Person};
use sqlx::{FromRow, Row};

use crate::{Player, Result, Store};

/// A tournament in a list.
#[derive(FromRow)]
pub struct TournamentRow {
    pub id: String,
    pub name: String,
    pub host: String,
    pub created_at: Millis,
    pub started_at: Option<Millis>,
    pub ended_at: Option<Millis>,
    /// That of whoever the list is for, once it is over.
    pub place: Option<i64>,
}

impl Store {
    /// The ids of those that are due by then, or have a game to score.
    pub async fn tournaments_due_by(&self, moment: Millis) -> Result<Vec<String>> {
        let sql = "SELECT id FROM tournaments WHERE due_at <= $1
            UNION SELECT tournament FROM tournament_games WHERE report IS NOT NULL";
        self.reads.fetch_ids(sqlx::query(sql).bind(moment)).await
    }

    /// The id and version of each of these that exists.
    pub async fn tournament_versions(&self, ids: &[String]) -> Result<Vec<(String, u32)>> {
        let sql = "SELECT id, version FROM tournaments WHERE id IN ({})";
        let rows = self.reads.fetch_in_bulk(sql, ids, 1, |query, id| query.bind(id)).await?;

        rows.iter().map(|row| Ok((row.try_get(0)?, row.try_get::<i64, _>(1)? as u32))).collect()
    }

    /// The id of the one that has this code, unless it is over.
    pub async fn tournament_with_code(&self, code: &str) -> Result<Option<String>> {
        let sql = "SELECT id FROM tournaments WHERE code = $1 AND ended_at IS NULL";
        Ok(self.reads.fetch_ids(sqlx::query(sql).bind(code)).await?.pop())
    }

    /// The newest that a player or a member hosts or has entered.
    pub async fn tournaments_of(&self, player: &str, limit: i64) -> Result<Vec<TournamentRow>> {
        let sql = "SELECT t.*, e.place FROM tournaments t
            LEFT JOIN entries e ON e.tournament = t.id AND e.player = $1
            WHERE t.id IN (SELECT id FROM tournaments WHERE host = $1
                UNION SELECT tournament FROM entries WHERE player = $1)
            ORDER BY t.created_at DESC LIMIT $2";
        self.reads.fetch(sqlx::query(sql).bind(player).bind(limit)).await
    }

    /// Those of a player's clubs that are not over.
    pub async fn tournaments_open_to(&self, player: &str) -> Result<Vec<TournamentRow>> {
        let sql = "SELECT t.*, e.place FROM members m JOIN tournaments t ON t.club = m.club
            LEFT JOIN entries e ON e.tournament = t.id AND e.player = m.id
            WHERE m.player = $1 AND t.ended_at IS NULL ORDER BY t.created_at DESC";
        self.reads.fetch(sqlx::query(sql).bind(player)).await
    }

    /// A club's newest, with a member's places.
    pub async fn tournaments_in(
        &self,
        club: &str,
        member: &str,
        limit: i64,
    ) -> Result<Vec<TournamentRow>> {
        let sql = "SELECT t.*, e.place FROM tournaments t
            LEFT JOIN entries e ON e.tournament = t.id AND e.player = $2
            WHERE t.club = $1 ORDER BY t.created_at DESC LIMIT $3";
        self.reads.fetch(sqlx::query(sql).bind(club).bind(member).bind(limit)).await
    }

    /// The player behind each of these ids that has one. In a club they are the ids of members.
    pub async fn holders_of_entries(
        &self,
        ids: &[&str],
        in_a_club: bool,
    ) -> Result<HashMap<String, Person>> {
        if ids.is_empty() {
            return Ok(HashMap::new());
        }
        let sql = if in_a_club {
            "SELECT m.id AS entry, p.* FROM members m JOIN players p ON p.id = m.player WHERE m.id IN ({})"
        } else {
            "SELECT id AS entry, * FROM players WHERE id IN ({})"
        };
        let rows = self.reads.fetch_in_bulk(sql, ids, 1, |query, id| query.bind(*id)).await?;

        rows.iter().map(|row| Ok((row.try_get("entry")?, Player::from_row(row)?.person))).collect()
    }

    /// How many that a player or a member hosts are not over.
    pub async fn count_hosted(&self, host: &str) -> Result<usize> {
        let sql = "SELECT id FROM tournaments WHERE host = $1 AND ended_at IS NULL";
        Ok(self.reads.fetch_ids(sqlx::query(sql).bind(host)).await?.len())
    }
}
