//! The values of the boards that one search has finished with.

const MAX_ENTRIES: u32 = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// 0 in an unused entry, which no search asks for.
    reach: i32,
    value: f32,
}

/// A transposition table in which the newest entry wins.
pub(super) struct Table(Vec<Entry>);

impl Table {
    /// A table for a search of `effort`. About one board in sixteen is searched further.
    pub(super) fn new(effort: u32) -> Self {
        Self(vec![Entry::default(); (effort / 8).clamp(1, MAX_ENTRIES) as usize])
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        let hash = (key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        crate::random::choose(hash, self.0.len() as u64).0 as usize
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
