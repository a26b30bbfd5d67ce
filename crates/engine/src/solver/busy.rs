//! The nodes that threads are working under, so that the others can go elsewhere.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::slot::place_of;

/// Keys, by their hash. One may be lost to another, which costs a little work and nothing else.
pub(super) struct Busy(Vec<AtomicU64>);

impl Default for Busy {
    fn default() -> Self {
        Self((0..4096).map(|_| AtomicU64::new(0)).collect())
    }
}

impl Busy {
    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        place_of(key, &self.0).load(Relaxed) == key
    }

    /// Holds the key for as long as the work takes.
    #[inline(always)]
    pub fn during(&self, key: u64, work: impl FnOnce()) {
        let place = place_of(key, &self.0);
        place.store(key, Relaxed);
        work();
        place.store(0, Relaxed);
    }
}
