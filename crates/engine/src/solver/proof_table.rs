//! The solver's transposition table. When it is full, it keeps what took the most work to find.

use bytemuck::must_cast;

use super::costs::Costs;
use crate::slot::{Slot, place_of};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub costs: Costs,
    /// The nodes that have been searched under this one.
    pub work: f32,
}

impl Entry {
    /// Each number keeps its upper half: all of its range, and two digits.
    #[inline(always)]
    fn pack(self) -> u64 {
        let Self { costs: Costs([x, o]), work } = self;
        must_cast([x, o, work, 0.0].map(|number| (number.to_bits() >> 16) as u16))
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        let halves: [u16; 4] = must_cast(data);
        let [x, o, work, _] = halves.map(|half| f32::from_bits(u32::from(half) << 16));
        Self { costs: Costs([x, o]), work }
    }
}

/// The slots that a key may use. They fill one cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(super) struct ProofTable {
    buckets: Vec<Bucket>,
}

impl ProofTable {
    pub fn new(megabytes: usize) -> Self {
        const BUCKETS_PER_MEGABYTE: usize = (1 << 20) / size_of::<Bucket>();
        let count = megabytes.max(1) * BUCKETS_PER_MEGABYTE;
        Self { buckets: (0..count).map(|_| Bucket::default()).collect() }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        self.slots(key)[0].prefetch();
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let mut stored = self.slots(key).iter().map(Slot::load);
        stored.find(|&(stored_key, _)| stored_key == key).map(|(_, data)| Entry::unpack(data))
    }

    /// Takes the key's own slot, or else the one with the least work behind it. A proof that
    /// another thread has stored meanwhile is kept.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        let slots = self.slots(key);
        let (mut cheapest, mut least_work) = (&slots[0], f32::INFINITY);

        for slot in slots {
            let (stored_key, data) = slot.load();
            let stored = Entry::unpack(data);

            if stored_key == key {
                if stored.costs.prevails().is_none() {
                    slot.store(key, entry.pack());
                }
                return;
            }
            if stored.work < least_work {
                (cheapest, least_work) = (slot, stored.work);
            }
        }
        cheapest.store(key, entry.pack());
    }

    #[inline(always)]
    fn slots(&self, key: u64) -> &[Slot; 4] {
        &place_of(key, &self.buckets).0
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Mark;

    use super::*;

    fn unproven(work: f32) -> Entry {
        Entry { costs: Costs([3.0, 0.25]), work }
    }

    #[test]
    fn a_full_bucket_gives_up_the_least_work() {
        // Keys this small share the first bucket.
        let table = ProofTable::new(1);
        for (key, work) in [(1, 64.0), (2, 2.0), (3, 8.0), (4, 1024.0), (5, 1.0)] {
            table.store(key, unproven(work));
        }

        let kept = [1, 2, 3, 4, 5].map(|key| table.probe(key));
        let expected = [Some(64.0), None, Some(8.0), Some(1024.0), Some(1.0)];
        assert_eq!(kept, expected.map(|work| work.map(unproven)));
    }

    #[test]
    fn an_estimate_does_not_replace_a_proof() {
        let table = ProofTable::new(1);
        let proof = Entry { costs: Costs::proven_for(Mark::O), work: 4.0 };

        table.store(1, proof);
        table.store(1, unproven(16.0));
        assert_eq!(table.probe(1), Some(proof));
    }
}
