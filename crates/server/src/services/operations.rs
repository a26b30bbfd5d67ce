//! What those who host a site ask of it.

use ninefold_store::Store;

use super::computer::Computer;
use super::error::Result;
use super::game_cache::GameCache;
use super::limits::{Limits, Slots};
use super::worker_pool::WorkerPool;

pub struct Operations {
    store: Store,
    cache: GameCache,
    computer_workers: WorkerPool,
    connections: Slots,
}

impl Operations {
    pub(super) fn new(
        store: &Store,
        cache: &GameCache,
        computer: &Computer,
        limits: &Limits,
    ) -> Self {
        Self {
            store: store.clone(),
            cache: cache.clone(),
            computer_workers: computer.workers.clone(),
            connections: limits.connections.clone(),
        }
    }

    /// Fails unless the database answers, and takes writes.
    pub async fn check_health(&self) -> Result<()> {
        Ok(self.store.check().await?)
    }

    /// The name, description and present value of each gauge.
    pub fn gauges(&self) -> [(&'static str, &'static str, usize); 3] {
        let moves_owed = self.computer_workers.unfinished();
        [
            ("connections", "Open connections, WebSockets included", self.connections.count()),
            ("games_in_memory", "Games in the cache", self.cache.count()),
            ("computer_moves_owed", "Moves being thought about, or waiting to be", moves_owed),
        ]
    }
}
