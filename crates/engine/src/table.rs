//! The hash table: what earlier searches found out about a position.

use ninefold_rules::Move;

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub key: u64,
    pub best: Move,
    pub depth: i32,
    /// The value lies between these, with wins counted from this position.
    pub bounds: (i32, i32),
}

pub(crate) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self(vec![None; (megabytes.max(1) << 20) / size_of::<Option<Entry>>()])
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[key as usize % self.0.len()].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = entry.key as usize % self.0.len();
        self.0[slot] = Some(entry);
    }
}
