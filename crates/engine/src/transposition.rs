//! The transposition table. Many orders of moves reach the same position, so what a search found
//! out about one is stored under its hash key, to be used again by any thread.

use bytemuck::must_cast;
use ninefold_rules::{Cell, Move};

use crate::{
    node::board_of,
    slot::{Slot, place_of},
};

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
        let (stored_key, data) = place_of(key, &self.slots).load();
        if stored_key == key { Entry::unpack(data) } else { None }
    }

    /// Replaces whatever the slot holds.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        place_of(key, &self.slots).store(key, entry.pack());
    }

    /// Depth-preferred replacement: what a deeper search found about the same position is kept.
    #[inline(always)]
    pub fn store_unless_shallower(&self, key: u64, entry: Entry) {
        if self.probe(key).is_none_or(|known| known.depth <= entry.depth) {
            self.store(key, entry);
        }
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        place_of(key, &self.slots).prefetch();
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
}
