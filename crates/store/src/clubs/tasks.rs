//! The lessons and puzzles that a host sets, and who has done them.

use ninefold_table::Millis;
use sqlx::FromRow;

use super::lock;
use crate::{Result, Store};

#[derive(FromRow)]
pub struct Task {
    pub id: String,
    pub club: String,
    /// What is to be done. The store does not read it.
    pub task: String,
    pub created_at: Millis,
}

impl Store {
    /// One that is set already stays as it is. False if the club has `most`, or is gone.
    pub async fn add_task(&self, task: &Task, most: usize) -> Result<bool> {
        let tasks = sqlx::query("SELECT 1 FROM tasks WHERE club = $1").bind(&task.club);
        let sql = "INSERT INTO tasks (id, club, task, created_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT DO NOTHING";
        let add = sqlx::query(sql).bind(&task.id).bind(&task.club).bind(&task.task);

        self.writes
            .transaction(async |db| {
                if !lock(db, &task.club).await? || tasks.fetch_all(&mut *db).await?.len() >= most {
                    return Ok(false);
                }
                add.bind(task.created_at).execute(db).await?;
                Ok(true)
            })
            .await
    }

    /// Oldest first.
    pub async fn tasks(&self, club: &str) -> Result<Vec<Task>> {
        let sql = "SELECT * FROM tasks WHERE club = $1 ORDER BY created_at, id";
        self.reads.fetch(sqlx::query(sql).bind(club)).await
    }

    pub async fn remove_task(&self, club: &str, id: &str) -> Result<()> {
        let statements = [
            "DELETE FROM done_tasks WHERE task IN (SELECT id FROM tasks WHERE club = $1 AND id = $2)",
            "DELETE FROM tasks WHERE club = $1 AND id = $2",
        ];
        self.writes
            .execute_all(statements.map(|sql| sqlx::query(sql).bind(club).bind(id)).into())
            .await
    }

    /// The id of a task and that of a member, for each that is done.
    pub async fn done_tasks(&self, club: &str) -> Result<Vec<(String, String)>> {
        let sql = "SELECT d.task, d.member FROM tasks t JOIN done_tasks d ON d.task = t.id WHERE t.club = $1";
        self.reads.fetch(sqlx::query(sql).bind(club)).await
    }

    /// Takes the same pairs of ids. One whose task or member has just gone is left out.
    pub async fn note_done(&self, done: &[(String, String)]) -> Result<()> {
        let sql = "INSERT INTO done_tasks (task, member) SELECT t.id, m.id FROM (VALUES {}) AS done
            JOIN tasks t ON t.id = column1 JOIN members m ON m.id = column2 WHERE true ON CONFLICT DO NOTHING";

        self.writes
            .write_in_bulk(sql, done, 2, |query, (task, member)| query.bind(task).bind(member))
            .await
    }
}
