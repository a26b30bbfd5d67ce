//! The opening book, with what was played on this server.

use ninefold_api::{Language, Opening, OpeningQuery};
use ninefold_store::Store;

use super::error::Result;

#[derive(Clone)]
pub struct Openings {
    store: Store,
}

impl Openings {
    pub(super) fn new(store: &Store) -> Self {
        Self { store: store.clone() }
    }

    pub async fn look_up(&self, query: &OpeningQuery, language: Language) -> Result<Opening> {
        let line = query.line()?;
        let played = self.store.played_after(line.rules(), line.moves()).await?;
        Ok(Opening::after(&line, &played, language))
    }

    pub(super) async fn count_finished_games(&self) -> Result<()> {
        Ok(self.store.count_openings().await?)
    }
}
