//! How long the things are kept that hold neither a move nor an account.

use std::sync::Arc;

use ninefold_store::Store;
use ninefold_table::{DAY, Millis};

use super::clock::Clock;
use super::erasure::Erasure;
use super::error::Result;

/// Longer than a wrong password counts, or the offer of a rematch holds without its player.
const VISITS: Millis = 15 * 60_000;
const GUESTS: Millis = 30 * DAY;
const UNSTARTED_TOURNAMENTS: Millis = 90 * DAY;
/// As long as a browser keeps its cookie.
const TOKENS: Millis = 400 * DAY;

#[derive(Clone)]
pub struct Cleanup {
    store: Store,
    erasure: Erasure,
    pub clock: Arc<dyn Clock>,
}

impl Cleanup {
    pub fn new(store: &Store, erasure: &Erasure, clock: &Arc<dyn Clock>) -> Self {
        Self { store: store.clone(), erasure: erasure.clone(), clock: clock.clone() }
    }

    pub async fn often(self) -> Result<()> {
        self.store.forget_visits(self.clock.now() - VISITS).await?;
        self.erasure.finish_all().await
    }

    pub async fn daily(self) -> Result<()> {
        let now = self.clock.now();

        self.store.expire_tokens(now - TOKENS).await?;
        self.store.delete_unjoined_games(now - GUESTS).await?;
        self.store.delete_unstarted_tournaments(now - UNSTARTED_TOURNAMENTS).await?;
        self.store.erase_idle_guests(now - GUESTS).await?;
        self.erasure.finish_all().await
    }
}
