//! The transposition table. Many orders of moves reach the same position, so what a search found
//! out about one is stored under its hash key, to be used again by any thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::must_cast;
use ninefold_rules::{Cell, Move};

use crate::node::board_of;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub best_move: Move,
    pub depth: i32,
    /// The value is at least this. The distance to a proven end is counted from this position.
    pub lower: i32,
    /// The value is at most this.
    pub upper: i32,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        let (board, cell) = (board_of(self.best_move), self.best_move.cell());
        let best_move = i16::from_le_bytes([cell.number(), board.number()]);
        must_cast([best_move, self.depth as i16, self.lower as i16, self.upper as i16])
    }

    /// None for an empty slot, whose zeros name no move.
    #[inline(always)]
    fn unpack(data: u64) -> Option<Self> {
        let [best_move, depth, lower, upper]: [i16; 4] = must_cast(data);
        let [cell, board] = best_move.to_le_bytes();
        let best_move = Move::new(Cell::new(board)?, Cell::new(cell)?);
        Some(Self { best_move, depth: depth.into(), lower: lower.into(), upper: upper.into() })
    }
}

/// Lockless hashing: the key is stored XORed with the data. If two threads write at once and each
/// leaves one word, the slot matches no key, so a torn entry is never read.
#[derive(Default)]
struct Slot {
    key_xor_data: AtomicU64,
    data: AtomicU64,
}

pub(crate) struct TranspositionTable {
    slots: Vec<Slot>,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        const SLOTS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Slot>();
        let count = megabytes.max(1) * SLOTS_PER_MEGABYTE;
        Self { slots: (0..count).map(|_| Slot::default()).collect() }
    }

    pub fn clear(&mut self) {
        self.slots.fill_with(Slot::default);
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let slot = self.slot(key);
        let data = slot.data.load(Relaxed);
        let stored_key = slot.key_xor_data.load(Relaxed) ^ data;
        if stored_key == key { Entry::unpack(data) } else { None }
    }

    /// Replaces whatever the slot holds.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        let (slot, data) = (self.slot(key), entry.pack());
        slot.key_xor_data.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    /// Depth-preferred replacement: what a deeper search found about the same position is kept.
    #[inline(always)]
    pub fn store_unless_shallower(&self, key: u64, entry: Entry) {
        if self.probe(key).is_none_or(|known| known.depth <= entry.depth) {
            self.store(key, entry);
        }
    }

    /// Starts to load a slot into the cache. Memory is slow, and the network can run meanwhile.
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "the prefetch instruction")]
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        let address = std::ptr::from_ref(self.slot(key));
        // SAFETY: every x86-64 processor has SSE, and a prefetch neither faults nor writes.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }

    /// Stable Rust has no prefetch for other processors.
    #[cfg(not(target_arch = "x86_64"))]
    pub fn prefetch(&self, _key: u64) {}

    /// Takes the key as a fraction of 2⁶⁴ and scales it to the slots, which needs no division.
    #[inline(always)]
    fn slot(&self, key: u64) -> &Slot {
        let index = (u128::from(key) * self.slots.len() as u128) >> 64;
        &self.slots[index as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    const ENTRY: Entry = Entry {
        best_move: Move::new(Cell::TopLeft, Cell::BottomRight),
        depth: -162,
        lower: -WIN,
        upper: WIN,
    };

    #[test]
    fn a_prefetch_changes_nothing_that_is_read() {
        let (prefetched, plain) = (TranspositionTable::new(1), TranspositionTable::new(1));
        for key in [0, 1 << 63, u64::MAX] {
            prefetched.prefetch(key);
            assert_eq!([prefetched.probe(key), plain.probe(key)], [None; 2]);

            prefetched.store(key, ENTRY);
            plain.store(key, ENTRY);
            prefetched.prefetch(key);
            assert_eq!([prefetched.probe(key), plain.probe(key)], [Some(ENTRY); 2]);
        }
    }

    #[test]
    fn a_torn_slot_is_not_read() {
        let transpositions = TranspositionTable::new(1);
        transpositions.store(7, ENTRY);

        let half_of_another_write = Entry { depth: 3, ..ENTRY }.pack();
        transpositions.slot(7).data.store(half_of_another_write, Relaxed);
        assert_eq!(transpositions.probe(7), None);
    }
}
