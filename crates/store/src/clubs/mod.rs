//! Clubs, and their season.

mod members;
mod tasks;

pub use members::Member;
use ninefold_table::Millis;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};
pub use tasks::Task;

use crate::rows::Query;
use crate::{Result, Store};

#[derive(Clone)]
pub struct Club {
    pub id: String,
    pub name: String,
    pub code: String,
    /// The id of a member.
    pub host: String,
    pub made_up_names: bool,
    pub season_since: Millis,
}

impl FromRow<'_, AnyRow> for Club {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("id")?,
            name: row.try_get("name")?,
            code: row.try_get("code")?,
            host: row.try_get("host")?,
            made_up_names: row.try_get::<i64, _>("made_up_names")? == 1,
            season_since: row.try_get("season_since")?,
        })
    }
}

/// A member's totals over the tournaments that have ended in a season.
#[derive(FromRow)]
pub struct SeasonRow {
    pub member: String,
    pub tournaments: i64,
    pub first_places: i64,
    pub games: i64,
    pub wins: i64,
    pub draws: i64,
}

impl Store {
    pub async fn add_club(&self, club: &Club, host: &Member) -> Result<()> {
        let sql = "INSERT INTO clubs (id, name, code, host, made_up_names, season_since)
            VALUES ($1, $2, $3, $4, $5, $6)";
        let add =
            sqlx::query(sql).bind(&club.id).bind(&club.name).bind(&club.code).bind(&club.host);
        let add = add.bind(i64::from(club.made_up_names)).bind(club.season_since);

        self.writes.execute_all(vec![add, members::insertion(host)]).await
    }

    pub async fn club(&self, id: &str) -> Result<Option<Club>> {
        self.reads.find(sqlx::query("SELECT * FROM clubs WHERE id = $1").bind(id)).await
    }

    pub async fn club_with_code(&self, code: &str) -> Result<Option<Club>> {
        self.reads.find(sqlx::query("SELECT * FROM clubs WHERE code = $1").bind(code)).await
    }

    pub async fn set_club_code(&self, id: &str, code: &str) -> Result<()> {
        self.writes
            .execute(sqlx::query("UPDATE clubs SET code = $2 WHERE id = $1").bind(id).bind(code))
            .await
    }

    pub async fn begin_season(&self, id: &str, now: Millis) -> Result<()> {
        let sql = "UPDATE clubs SET season_since = $2 WHERE id = $1";
        self.writes.execute(sqlx::query(sql).bind(id).bind(now)).await
    }

    pub async fn season(&self, club: &Club) -> Result<Vec<SeasonRow>> {
        let sql = "SELECT e.player AS member, COUNT(*) AS tournaments,
                COUNT(*) FILTER (WHERE e.place = 1) AS first_places,
                CAST(SUM(e.games) AS BIGINT) AS games, CAST(SUM(e.wins) AS BIGINT) AS wins,
                CAST(SUM(e.draws) AS BIGINT) AS draws
            FROM tournaments t JOIN entries e ON e.tournament = t.id
            WHERE t.club = $1 AND t.ended_at > $2 AND e.place IS NOT NULL AND e.games > 0
            GROUP BY e.player";
        self.reads.fetch(sqlx::query(sql).bind(&club.id).bind(club.season_since)).await
    }

    /// The club itself goes last, so after a failure the same request finishes the work.
    pub async fn delete_club(&self, id: &str) -> Result<()> {
        self.delete_tournaments_in(id).await?;

        let statements = [
            "DELETE FROM clubs WHERE id = $1",
            "DELETE FROM done_tasks WHERE task IN (SELECT id FROM tasks WHERE club = $1)",
            "DELETE FROM tasks WHERE club = $1",
            "DELETE FROM members WHERE club = $1",
        ];
        self.writes.execute_all(statements.map(|sql| sqlx::query(sql).bind(id)).into()).await
    }
}

/// Writing a club's row locks it, so that what is added at once is counted in turn.
fn locking(club: &str) -> Query<'_> {
    sqlx::query("UPDATE clubs SET name = name WHERE id = $1").bind(club)
}

/// Says whether the club exists.
async fn lock(db: &mut AnyConnection, club: &str) -> Result<bool> {
    Ok(locking(club).execute(db).await?.rows_affected() == 1)
}
