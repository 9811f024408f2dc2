//! Shared memory in which a position's key picks one cache line.

use std::sync::atomic::AtomicU64;

use crate::support::backend::prefetch;

const LINE_BYTES: usize = 64;
pub(super) const LINE_WORDS: usize = LINE_BYTES / size_of::<u64>();
const LEAST_LINES: usize = 64;

pub(super) struct CacheLines {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    first: usize,
    count: usize,
}

impl CacheLines {
    /// About `bytes` of zeros, or less if the system refuses so much. The pages are not touched.
    pub(super) fn new(bytes: usize) -> Self {
        let mut count = (bytes / LINE_BYTES).max(LEAST_LINES);
        loop {
            // One line to spare leaves room to start on a cache line.
            let length = (count + 1) * LINE_WORDS;
            if let Ok(words) = bytemuck::try_zeroed_slice_box::<AtomicU64>(length) {
                let first = words.as_ptr().align_offset(LINE_BYTES) % LINE_WORDS;
                return Self { words, first, count };
            }
            count = count.div_ceil(2);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.count * LINE_BYTES
    }

    #[inline]
    pub(super) fn line(&self, key: u64) -> &[AtomicU64; LINE_WORDS] {
        // The high half of the product spreads the keys evenly over any number of lines.
        let index = ((u128::from(key) * self.count as u128) >> u64::BITS) as usize;
        &self.words[self.first..].as_chunks().0[index]
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.line(key)[0]);
    }
}
