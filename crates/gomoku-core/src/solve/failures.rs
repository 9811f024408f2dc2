//! The positions in which the complete search by fours has failed.

/// More fours than any board has room for.
pub(super) const ENDLESS: u16 = 1023;

/// There is no win with up to this many fours. With [`ENDLESS`], there is none at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NoneWithin(pub(super) u16);

/// A transposition table. Each entry has a [`NoneWithin`] in place of its key's low bits.
pub(super) struct Failures {
    entries: Vec<u64>,
    writes: usize,
}

impl Failures {
    const LOW_BITS: u64 = ENDLESS as u64;
    /// Most searches are tiny, so the table starts small and grows by this factor.
    const FIRST_ENTRIES: usize = 1 << 8;
    const GROWTH: usize = 16;
    const MAX_ENTRIES: usize = 1 << 20;

    pub(super) fn new() -> Self {
        Self { entries: vec![0; Self::FIRST_ENTRIES], writes: 0 }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub(super) fn get(&self, key: u64) -> Option<NoneWithin> {
        let rest = self.entries[self.index(key)] ^ (key & !Self::LOW_BITS);
        (rest <= Self::LOW_BITS).then_some(NoneWithin(rest as u16))
    }

    /// A full table gives way to a larger, empty one, which soon learns the same again.
    pub(super) fn set(&mut self, key: u64, failure: NoneWithin) {
        self.writes += 1;
        if self.writes > self.entries.len() && self.entries.len() < Self::MAX_ENTRIES {
            self.entries = vec![0; Self::GROWTH * self.entries.len()];
        }
        let index = self.index(key);
        self.entries[index] = key & !Self::LOW_BITS | u64::from(failure.0);
    }
}
