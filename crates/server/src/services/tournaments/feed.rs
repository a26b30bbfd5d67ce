//! Following one tournament as it changes.

use std::sync::Arc;
use std::time::Duration;

use ninefold_api::Refusal;
use ninefold_api::tournaments::{self as api, Extent};
use ninefold_store::Store;
use ninefold_tournament::Tournament;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::views;
use crate::services::error::Result;

/// Changes that come faster are sent together.
const SHORTEST_INTERVAL: Duration = Duration::from_millis(400);

pub struct TournamentFeed {
    store: Store,
    watcher: watch::Receiver<Arc<Tournament>>,
    viewer: Option<String>,
    extent: Extent,
    rests_until: Instant,
}

impl TournamentFeed {
    pub(super) fn new(
        store: &Store,
        watcher: watch::Receiver<Arc<Tournament>>,
        viewer: Option<&str>,
        extent: Extent,
    ) -> Self {
        Self {
            store: store.clone(),
            watcher,
            viewer: viewer.map(Into::into),
            extent,
            rests_until: Instant::now(),
        }
    }

    /// Fails once the viewer is no longer in the tournament's club.
    pub async fn latest(&mut self) -> Result<api::Tournament> {
        let tournament = self.watcher.borrow_and_update().clone();
        self.rests_until = Instant::now() + SHORTEST_INTERVAL;

        Box::pin(views::view(&self.store, &tournament, self.viewer.as_deref(), self.extent)).await
    }

    /// Waits for a state that `latest` has not given. Fails if the tournament is deleted.
    pub async fn changed(&mut self) -> Result<()> {
        sleep_until(self.rests_until).await;
        self.watcher.changed().await.map_err(|_| Refusal::NoSuchTournament.into())
    }
}
