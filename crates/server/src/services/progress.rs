//! Players' progress.

use std::collections::BTreeSet;

use ninefold_api::{self as api, MAX_FACTS, Refusal};
use ninefold_store::Store;

use super::clubs::tasks;
use super::error::Result;
use super::json::{from_json, to_json};
use super::sessions::Me;

pub struct Progress {
    store: Store,
}

impl Progress {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone() }
    }

    pub async fn facts(&self, me: Option<&Me>) -> Result<api::Facts> {
        let Some(me) = me else { return Ok(api::Facts { facts: Vec::new() }) };

        let stored = self.store.facts_of(me.id()).await?;
        let facts = stored.iter().map(|json| from_json(json));
        Ok(api::Facts { facts: facts.collect::<Result<_>>()? })
    }

    pub async fn show(&self, me: Option<&Me>) -> Result<api::Progress> {
        Ok(api::Progress::of(&self.facts(me).await?.facts))
    }

    pub async fn add(&self, me: &Me, given: &api::Facts) -> Result<()> {
        given.check()?;
        let given: BTreeSet<String> = given.facts.iter().map(to_json).collect();

        let known = BTreeSet::from_iter(self.store.facts_of(me.id()).await?);
        let news: Vec<String> = given.difference(&known).cloned().collect();
        if known.len() + news.len() > MAX_FACTS {
            return Err(Refusal::TooManyFacts { most: MAX_FACTS }.into());
        }

        self.store.add_facts(me.id(), &news).await?;
        tasks::catch_up(&self.store, me.id()).await
    }
}
