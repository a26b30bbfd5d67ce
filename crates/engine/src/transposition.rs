//! The hash table: what earlier searches found out about a position. Threads share it unlocked.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold_rules::{Cell, Move};

use crate::node::board_of;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub best: Move,
    pub depth: i32,
    /// The value is at least this. Proven ends are counted from this position.
    pub low: i32,
    /// The value is at most this.
    pub high: i32,
}

/// A slot holds `key ^ data` and `data`, so one that two threads tore matches no key.
pub(crate) struct Table(Vec<[AtomicU64; 2]>);

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let slots = (megabytes.max(1) << 20) / size_of::<[AtomicU64; 2]>();
        Self((0..slots).map(|_| Default::default()).collect())
    }

    pub fn clear(&mut self) {
        self.0.fill_with(Default::default);
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    /// Memory is slow, so it pays to ask for a slot and do other work before looking at it.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        let _slot: *const _ = self.slot(key);
        #[cfg(target_arch = "x86_64")]
        #[expect(unsafe_code, reason = "a vector extension's instruction")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_slot.cast());
        }
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let [check, data] = self.slot(key);
        let data = Some(data.load(Relaxed)).filter(|&data| data == check.load(Relaxed) ^ key)?;
        let field = |index: u32| i32::from((data >> (16 * index)) as i16);
        let best = Move::new(Cell::new((data >> 8) as u8)?, Cell::new(data as u8)?);
        Some(Entry { best, depth: field(1), low: field(2), high: field(3) })
    }

    /// Like [`put`](Self::put), but it keeps what a deeper search found about the same position.
    #[inline(always)]
    pub fn offer(&self, key: u64, entry: Entry) {
        if self.get(key).is_none_or(|known| known.depth <= entry.depth) {
            self.put(key, entry);
        }
    }

    #[inline(always)]
    pub fn put(&self, key: u64, Entry { best, depth, low, high }: Entry) {
        let best = i32::from(board_of(best).number()) << 8 | i32::from(best.cell().number());
        let data = [high, low, depth, best]
            .into_iter()
            .fold(0, |data, field| data << 16 | u64::from(field as u16));
        let slot = self.slot(key);
        slot[0].store(key ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }
}
