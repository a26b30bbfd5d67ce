//! Reports, and what moderators do about them.

use ninefold_table::{Kind, Millis};
use sqlx::{AnyConnection, FromRow};

use crate::{Notice, Player, Result, Store, names};

#[derive(FromRow)]
pub struct Report {
    pub id: String,
    /// The id of whoever made it, until they are deleted.
    pub reporter: Option<String>,
    /// The id of whoever it is about.
    pub player: String,
    /// As the reporter saw it.
    pub name: String,
    pub reason: String,
    pub game: Option<String>,
    pub created_at: Millis,
}

/// What is written together with an act's entry in the log.
pub enum Act<'a> {
    Rename(&'a str),
    SetSuspended(bool),
    /// Nothing, since that is done game by game.
    UndoRatings,
    /// The id of a report.
    Close(&'a str),
}

#[derive(FromRow)]
pub struct LoggedAct {
    pub id: String,
    pub at: Millis,
    /// An id as it is written, and a name as it is read.
    pub moderator: Option<String>,
    pub act: String,
    pub name: Option<String>,
    pub new_name: Option<String>,
    pub report: Option<String>,
}

impl Store {
    pub async fn set_moderator(&self, account: &str, is_moderator: bool) -> Result<()> {
        let sql = "UPDATE players SET moderator = $2 WHERE id = $1";
        self.writes.execute(sqlx::query(sql).bind(account).bind(i64::from(is_moderator))).await
    }

    /// The same report again changes nothing while the first is open.
    pub async fn add_report(&self, report: &Report) -> Result<()> {
        let sql = "INSERT INTO reports (id, reporter, player, name, reason, game, created_at)
            SELECT $1, $2, $3, $4, $5, NULLIF($6, ''), $7 WHERE NOT EXISTS (SELECT 1 FROM reports
                WHERE reporter = $2 AND player = $3 AND reason = $5
                AND COALESCE(game, '') = $6 AND closed_at IS NULL)";

        let add = sqlx::query(sql)
            .bind(&report.id)
            .bind(&report.reporter)
            .bind(&report.player)
            .bind(&report.name);
        let game = report.game.as_deref().unwrap_or_default();
        self.writes.execute(add.bind(&report.reason).bind(game).bind(report.created_at)).await
    }

    pub async fn report(&self, id: &str) -> Result<Option<Report>> {
        self.reads.find(sqlx::query("SELECT * FROM reports WHERE id = $1").bind(id)).await
    }

    /// Oldest first.
    pub async fn open_reports(&self, limit: i64) -> Result<Vec<Report>> {
        let sql = "SELECT * FROM reports WHERE closed_at IS NULL ORDER BY created_at, id LIMIT $1";
        self.reads.fetch(sqlx::query(sql).bind(limit)).await
    }

    pub async fn reports_by(&self, reporter: &str) -> Result<Vec<Report>> {
        let sql = "SELECT * FROM reports WHERE reporter = $1 ORDER BY created_at";
        self.reads.fetch(sqlx::query(sql).bind(reporter)).await
    }

    /// Does something to a player and logs it, or does neither.
    pub async fn moderate(&self, player: &Player, act: Act<'_>, entry: &LoggedAct) -> Result<()> {
        let sql =
            "INSERT INTO moderation_log (id, at, moderator, act, player, name, new_name, report)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let id = &player.person.id;
        let log =
            sqlx::query(sql).bind(&entry.id).bind(entry.at).bind(&entry.moderator).bind(&entry.act);
        let log = log.bind(id).bind(&entry.name).bind(&entry.new_name).bind(&entry.report);

        self.writes
            .transaction(async |db| {
                apply(db, player, act, entry.at).await?;
                Ok(log.execute(db).await?)
            })
            .await?;

        self.announcer.announce(vec![Notice::Player(id.clone())]);
        Ok(())
    }

    /// Whether a moderator has taken this name from a player.
    pub async fn has_lost_name(&self, player: &str, name: &str) -> Result<bool> {
        let sql = "SELECT name FROM moderation_log WHERE player = $1 AND new_name <> name";
        let lost = self.reads.fetch_ids(sqlx::query(sql).bind(player)).await?;
        Ok(lost.iter().any(|lost| names::folded(lost) == names::folded(name)))
    }

    /// The account from which a moderator has taken this name. Its owner may know no other.
    pub async fn players_who_lost(&self, name: &str) -> Result<Vec<Player>> {
        let sql = "SELECT p.* FROM name_looks n JOIN players p ON p.id = n.player WHERE n.look = $1
            AND p.id IN (SELECT player FROM moderation_log WHERE new_name IS NOT NULL)";
        let [_, in_any_case] = names::looks(name);
        self.reads.fetch(sqlx::query(sql).bind(in_any_case)).await
    }

    /// Newest first.
    pub async fn moderation_log(&self, limit: i64) -> Result<Vec<LoggedAct>> {
        let sql = "SELECT l.id, l.at, p.name AS moderator, l.act, l.name, l.new_name, l.report
            FROM moderation_log l LEFT JOIN players p ON p.id = l.moderator ORDER BY l.at DESC, l.id LIMIT $1";
        self.reads.fetch(sqlx::query(sql).bind(limit)).await
    }
}

/// An account's old name stays taken, and its bots are suspended with it.
async fn apply(db: &mut AnyConnection, player: &Player, act: Act<'_>, now: Millis) -> Result<()> {
    let id = &player.person.id;

    match act {
        Act::Rename(name) if player.person.kind == Kind::Guest => {
            sqlx::query("UPDATE players SET name = $2 WHERE id = $1")
                .bind(id)
                .bind(name)
                .execute(db)
                .await?;
        }
        Act::Rename(name) => {
            names::claim(db, id, name).await?;
        }
        Act::SetSuspended(is_suspended) => {
            let sql = "UPDATE players SET suspended = $2 WHERE id = $1 OR owner = $1";
            sqlx::query(sql).bind(id).bind(i64::from(is_suspended)).execute(db).await?;
        }
        Act::UndoRatings => {}
        Act::Close(report) => {
            sqlx::query("UPDATE reports SET closed_at = $2 WHERE id = $1")
                .bind(report)
                .bind(now)
                .execute(db)
                .await?;
        }
    }
    Ok(())
}
