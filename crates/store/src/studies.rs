//! Players' studies. Each is replaced whole, by whoever names its version.

use ninefold_table::Millis;
use sqlx::{AnyConnection, FromRow};

use crate::{Result, Store, players};

const DELETIONS_LISTED: i64 = 1_000;

#[derive(FromRow)]
pub struct StudyHead {
    pub id: String,
    pub player: String,
    pub version: i64,
    pub updated_at: Millis,
    pub name: String,
}

#[derive(FromRow)]
pub struct StudyRow {
    #[sqlx(flatten)]
    pub head: StudyHead,
    /// The store does not read it.
    pub content: String,
}

/// Why a study was not changed.
pub enum StudyDenial {
    NotTheOwner,
    Diverged,
    TooMany,
}

/// A study's row as a change finds it.
#[derive(FromRow)]
struct Found {
    player: String,
    version: i64,
    updated_at: Millis,
    content: Option<String>,
}

impl Store {
    pub async fn study(&self, id: &str) -> Result<Option<StudyRow>> {
        let sql = "SELECT * FROM studies WHERE id = $1 AND content IS NOT NULL";
        self.reads.find(sqlx::query(sql).bind(id)).await
    }

    pub async fn studies_of(&self, player: &str) -> Result<Vec<StudyRow>> {
        let sql = "SELECT * FROM studies WHERE player = $1 AND content IS NOT NULL
            ORDER BY updated_at DESC, id";
        self.reads.fetch(sqlx::query(sql).bind(player)).await
    }

    /// The last changed first.
    pub async fn study_heads_of(&self, player: &str) -> Result<Vec<StudyHead>> {
        let sql = "SELECT id, player, version, updated_at, name FROM studies
            WHERE player = $1 AND name IS NOT NULL ORDER BY updated_at DESC, id";
        self.reads.fetch(sqlx::query(sql).bind(player)).await
    }

    /// The ids of the latest.
    pub async fn deleted_studies_of(&self, player: &str) -> Result<Vec<String>> {
        let sql = "SELECT id FROM studies WHERE player = $1 AND name IS NULL
            ORDER BY updated_at DESC, id LIMIT $2";
        self.reads.fetch_ids(sqlx::query(sql).bind(player).bind(DELETIONS_LISTED)).await
    }

    /// Stores a study whose head has the version that was changed, and gives its new head. The same
    /// content again changes nothing. A study that is missing or deleted is made, up to `most`.
    pub async fn put_study(
        &self,
        study: StudyRow,
        most: usize,
    ) -> Result<std::result::Result<StudyHead, StudyDenial>> {
        let StudyRow { head, content } = study;

        self.writes
            .transaction(async |db| {
                if !players::lock(db, &head.player).await? {
                    return Ok(Err(StudyDenial::NotTheOwner));
                }
                let found = find(db, &head.id).await?;

                match &found {
                    Some(found) if found.player != head.player => {
                        return Ok(Err(StudyDenial::NotTheOwner));
                    }
                    Some(Found { content: Some(stored), version, updated_at, .. }) => {
                        if *stored == content {
                            let (version, updated_at) = (*version, *updated_at);
                            return Ok(Ok(StudyHead { version, updated_at, ..head }));
                        }
                        if *version != head.version {
                            return Ok(Err(StudyDenial::Diverged));
                        }
                    }
                    _ if count(db, &head.player).await? >= most => {
                        return Ok(Err(StudyDenial::TooMany));
                    }
                    _ => {}
                }

                let version = head.version.max(found.map_or(0, |found| found.version)) + 1;
                let head = StudyHead { version, ..head };
                let is_stored = upsert(db, &head, &content).await?;
                Ok(if is_stored { Ok(head) } else { Err(StudyDenial::NotTheOwner) })
            })
            .await
    }

    /// Deletes a study, unless it has another version than one that is given. If there is none to
    /// delete, that is no fault.
    pub async fn delete_study(
        &self,
        id: &str,
        player: &str,
        version: Option<i64>,
        now: Millis,
    ) -> Result<std::result::Result<(), StudyDenial>> {
        let sql = "UPDATE studies SET name = NULL, content = NULL, updated_at = $2 WHERE id = $1";

        self.writes
            .transaction(async |db| {
                players::lock(db, player).await?;
                let found = find(db, id).await?.filter(|found| found.content.is_some());
                let Some(found) = found else { return Ok(Ok(())) };

                if found.player != player {
                    return Ok(Err(StudyDenial::NotTheOwner));
                }
                if version.is_some_and(|version| version != found.version) {
                    return Ok(Err(StudyDenial::Diverged));
                }

                sqlx::query(sql).bind(id).bind(now).execute(db).await?;
                Ok(Ok(()))
            })
            .await
    }

    /// Gives an account a guest's studies, beside its own.
    pub async fn hand_over_studies(&self, guest: &str, account: &str) -> Result<()> {
        let sql = "UPDATE studies SET player = $2 WHERE player = $1";
        self.writes.execute(sqlx::query(sql).bind(guest).bind(account)).await
    }
}

async fn find(db: &mut AnyConnection, id: &str) -> Result<Option<Found>> {
    let sql = "SELECT player, version, updated_at, content FROM studies WHERE id = $1";
    Ok(sqlx::query_as(sql).bind(id).fetch_optional(db).await?)
}

async fn count(db: &mut AnyConnection, player: &str) -> Result<usize> {
    let sql = "SELECT 1 FROM studies WHERE player = $1 AND name IS NOT NULL";
    Ok(sqlx::query(sql).bind(player).fetch_all(db).await?.len())
}

/// False if another player has just taken the id.
async fn upsert(db: &mut AnyConnection, head: &StudyHead, content: &str) -> Result<bool> {
    let sql = "INSERT INTO studies (id, player, version, updated_at, name, content)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (id) DO UPDATE SET version = $3, updated_at = $4, name = $5, content = $6
        WHERE studies.player = $2";

    let query = sqlx::query(sql).bind(&head.id).bind(&head.player).bind(head.version);
    let query = query.bind(head.updated_at).bind(&head.name).bind(content);
    Ok(query.execute(db).await?.rows_affected() == 1)
}
