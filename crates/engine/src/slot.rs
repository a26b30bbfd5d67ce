//! A place in a hash table that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Lockless hashing: the key is stored XORed with the data. If two threads write at once and each
/// leaves one word, the slot matches no key, so a torn entry is never read.
#[derive(Default)]
pub(crate) struct Slot {
    key_xor_data: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    /// The key and the data. An empty slot has zero for both.
    #[inline(always)]
    pub fn load(&self) -> (u64, u64) {
        let data = self.data.load(Relaxed);
        (self.key_xor_data.load(Relaxed) ^ data, data)
    }

    #[inline(always)]
    pub fn store(&self, key: u64, data: u64) {
        self.key_xor_data.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }

    /// Starts to load the slot into the cache. Memory is slow, and other work can go on meanwhile.
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "the prefetch instruction")]
    #[inline(always)]
    pub fn prefetch(&self) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        // SAFETY: every x86-64 processor has SSE, and a prefetch neither faults nor writes.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self).cast()) }
    }

    /// Stable Rust has no prefetch for other processors.
    #[cfg(not(target_arch = "x86_64"))]
    pub fn prefetch(&self) {}
}

/// The place of a key in a table. It takes the key as a fraction of 2⁶⁴ and scales it to the
/// table's length, which needs no division.
#[inline(always)]
pub(crate) fn place_of<T>(key: u64, table: &[T]) -> &T {
    let index = (u128::from(key) * table.len() as u128) >> 64;
    &table[index as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_torn_slot_has_neither_key() {
        let (slot, other) = (Slot::default(), Slot::default());
        slot.store(7, 100);
        other.store(8, 200);

        slot.data.store(other.data.into_inner(), Relaxed);
        assert!(![7, 8].contains(&slot.load().0));
    }
}
