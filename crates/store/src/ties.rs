//! Who follows or has blocked whom, and who of those followed is online.

use ninefold_table::{Blocks, Millis};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, FromRow, Row};

use crate::rows::execute_in_bulk;
use crate::{Player, Result, Store};

/// One player's to another.
pub struct Tie {
    pub id: String,
    pub is_block: bool,
    pub other: Player,
    /// The name under which they met the other. None if that was the other's account.
    pub met_as: Option<String>,
}

impl FromRow<'_, AnyRow> for Tie {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            id: row.try_get("tie")?,
            is_block: row.try_get::<i64, _>("is_block")? == 1,
            other: Player::from_row(row)?,
            met_as: row.try_get("met_as")?,
        })
    }
}

pub(crate) async fn blocks_by(db: &mut AnyConnection, players: &[&str]) -> Result<Blocks> {
    let sql = "SELECT player, other FROM ties WHERE is_block = 1 AND player IN ({})";
    let rows = execute_in_bulk(db, sql, players, 1, |query, player| query.bind(*player)).await?;

    Ok(Blocks::new(rows.iter().map(FromRow::from_row).collect::<sqlx::Result<Vec<_>>>()?))
}

impl Store {
    /// Takes the place of the player's earlier tie to the other. After a block, the other does not
    /// follow them either. False if the player has `most` ties already.
    pub async fn add_tie(&self, player: &str, tie: &Tie, most: usize) -> Result<bool> {
        // The gate locks one of the two, so no game between them is stored after a block is.
        let statements = [
            "UPDATE players SET seen_at = seen_at WHERE id IN ($1, $2)",
            "SELECT 1 FROM ties WHERE player = $1 AND other <> $2",
            "DELETE FROM ties WHERE player = $2 AND other = $1 AND is_block = 0",
            "INSERT INTO ties (player, other, id, is_block, met_as) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (player, other) DO UPDATE SET is_block = $4, met_as = $5",
        ];
        let [lock, others, part, add] =
            statements.map(|sql| sqlx::query(sql).bind(player).bind(&tie.other.person.id));

        self.writes
            .transaction(async |db| {
                lock.execute(&mut *db).await?;
                if others.fetch_all(&mut *db).await?.len() >= most {
                    return Ok(false);
                }

                if tie.is_block {
                    part.execute(&mut *db).await?;
                }
                add.bind(&tie.id)
                    .bind(i64::from(tie.is_block))
                    .bind(&tie.met_as)
                    .execute(db)
                    .await?;
                Ok(true)
            })
            .await
    }

    /// A tie keeps its id when a friend is blocked, so only one of the given kind is removed.
    pub async fn remove_tie(&self, player: &str, id: &str, is_block: bool) -> Result<()> {
        let sql = "DELETE FROM ties WHERE player = $1 AND id = $2 AND is_block = $3";
        self.writes.execute(sqlx::query(sql).bind(player).bind(id).bind(i64::from(is_block))).await
    }

    /// By name.
    pub async fn ties_of(&self, player: &str) -> Result<Vec<Tie>> {
        let sql = "SELECT t.id AS tie, t.is_block, t.met_as, p.* FROM ties t JOIN players p ON p.id = t.other
            WHERE t.player = $1 ORDER BY LOWER(COALESCE(t.met_as, p.name)), t.id";
        self.reads.fetch(sqlx::query(sql).bind(player)).await
    }

    /// All blocks that any of these players have made.
    pub async fn blocks_by(&self, players: &[&str]) -> Result<Blocks> {
        self.reads.run(async |db| blocks_by(db, players).await).await
    }

    /// Notes that these players are online. It writes only for a person whom someone follows, and
    /// who was last seen before `stale`.
    pub async fn note_online(&self, players: &[String], stale: Millis, now: Millis) -> Result<()> {
        let find = "SELECT p.id FROM (VALUES {}) AS online JOIN players p ON p.id = column1
            WHERE owner IS NULL AND seen_at < column2
            AND EXISTS (SELECT 1 FROM ties WHERE other = p.id AND is_block = 0)";
        let found = self
            .reads
            .fetch_in_bulk(find, players, 2, |query, id| query.bind(id).bind(stale))
            .await?;
        let ids: Vec<String> =
            found.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<_>>()?;
        if ids.is_empty() {
            return Ok(());
        }

        let note =
            "UPDATE players SET seen_at = column2 FROM (VALUES {}) AS online WHERE id = column1";
        self.writes.write_in_bulk(note, &ids, 2, |query, id| query.bind(id).bind(now)).await
    }
}
