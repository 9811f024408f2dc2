//! The values of the boards that one search has finished with.

use crate::support::random::{GOLDEN_RATIO, choose};

const MAX_ENTRIES: u32 = 1 << 19;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// 0 in an unused entry, which no search asks for.
    reach: i32,
    value: f32,
}

/// The newest entry always replaces the older.
pub(super) struct TranspositionTable(Vec<Entry>);

impl TranspositionTable {
    pub(super) fn new(entries: u32) -> Self {
        Self(vec![Entry::default(); entries.clamp(1, MAX_ENTRIES) as usize])
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(GOLDEN_RATIO);
        choose(hash, self.0.len() as u64).0 as usize
    }

    /// The value of the board, if it was searched with at least this reach.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, reach: i32) -> Option<f32> {
        let entry = self.0[self.index(key)];
        (entry.key == key && entry.reach >= reach).then_some(entry.value)
    }

    #[inline(always)]
    pub(super) fn set(&mut self, key: u64, reach: i32, value: f32) {
        let index = self.index(key);
        self.0[index] = Entry { key, reach, value };
    }
}
