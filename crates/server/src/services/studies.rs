//! Players' studies. Anyone with a study's id may read it, and only its owner may change it.

use std::net::IpAddr;
use std::sync::Arc;

use ninefold_api::Refusal;
use ninefold_api::studies::{self as api, MAX_STUDIES, StoredStudy, StudyChange, StudySummary};
use ninefold_store::{Store, StudyDenial, StudyHead, StudyRow};

use super::clock::Clock;
use super::error::Result;
use super::json::{from_json, to_json};
use super::limits::{Limits, Rate};
use super::sessions::Me;

pub struct Studies {
    store: Store,
    creations: Rate,
    clock: Arc<dyn Clock>,
}

impl Studies {
    pub(super) fn new(store: &Store, limits: &Limits, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), creations: limits.creations.clone(), clock: clock.clone() }
    }

    pub async fn list(&self, me: Option<&Me>) -> Result<api::Studies> {
        let Some(me) = me else { return Ok(api::Studies::default()) };

        let heads = self.store.study_heads_of(me.id()).await?;
        Ok(api::Studies {
            studies: heads.into_iter().map(summary).collect(),
            deleted: self.store.deleted_studies_of(me.id()).await?,
        })
    }

    pub async fn show(&self, id: &str, me: Option<&Me>) -> Result<StoredStudy> {
        view(self.store.study(id).await?.ok_or(Refusal::NoSuchStudy)?, me)
    }

    pub async fn record(&self, id: &str) -> Result<String> {
        Ok(api::to_record(&self.show(id, None).await?.content)?)
    }

    /// Also tells whether the study is new.
    pub async fn put(
        &self,
        from: IpAddr,
        id: String,
        me: &Me,
        change: StudyChange,
    ) -> Result<(StudySummary, bool)> {
        change.check(&id)?;
        let is_new = self.store.study(&id).await?.is_none();
        if is_new {
            self.creations.spend(from)?;
        }

        let content = to_json(&change.content);
        let head = StudyHead {
            id,
            player: me.id().into(),
            version: change.version.into(),
            updated_at: self.clock.now(),
            name: change.content.name,
        };

        let stored = self.store.put_study(StudyRow { head, content }, MAX_STUDIES).await?;
        Ok((summary(stored.map_err(refusal)?), is_new))
    }

    pub async fn delete(&self, id: &str, me: &Me, version: Option<u32>) -> Result<()> {
        let version = version.map(i64::from);
        let deleted = self.store.delete_study(id, me.id(), version, self.clock.now()).await?;
        Ok(deleted.map_err(refusal)?)
    }
}

pub(super) fn view(StudyRow { head, content }: StudyRow, me: Option<&Me>) -> Result<StoredStudy> {
    Ok(StoredStudy {
        yours: me.is_some_and(|me| me.id() == head.player),
        id: head.id,
        version: head.version,
        updated_at: head.updated_at,
        content: from_json(&content)?,
    })
}

fn summary(StudyHead { id, version, updated_at, name, .. }: StudyHead) -> StudySummary {
    StudySummary { id, version, updated_at, name }
}

fn refusal(denial: StudyDenial) -> Refusal {
    match denial {
        StudyDenial::NotTheOwner => Refusal::NotYourStudy,
        StudyDenial::Diverged => Refusal::StudyDiverged,
        StudyDenial::TooMany => Refusal::TooManyStudies { most: MAX_STUDIES },
    }
}
