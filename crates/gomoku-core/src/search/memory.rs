//! What an engine remembers from one search to the next.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::experience::Experience;
use super::shortlist::ShortlistCache;
use super::table::TranspositionTable;

/// The shortlists take this fraction of the memory, up to a most.
const SHORTLIST_DIVISOR: usize = 3;
const MOST_SHORTLIST_BYTES: usize = 128 << 20;
/// Some systems grant any amount, and kill the process when it is used.
const MOST_BYTES: u64 = 8 << 30;

/// All the threads of a search share it.
pub(crate) struct Memory {
    pub(super) table: TranspositionTable,
    pub(super) shortlists: ShortlistCache,
    experience: Mutex<Option<Experience>>,
    wanted_bytes: usize,
}

impl Memory {
    /// About `wanted_bytes` within the limit, or less if the system refuses so much.
    pub(crate) fn new(wanted_bytes: usize) -> Self {
        let bytes = wanted_bytes.min(MOST_BYTES.try_into().unwrap_or(usize::MAX));
        let shortlist_bytes = (bytes / SHORTLIST_DIVISOR).min(MOST_SHORTLIST_BYTES);
        Self {
            shortlists: ShortlistCache::new(shortlist_bytes),
            table: TranspositionTable::new(bytes - shortlist_bytes),
            experience: Mutex::new(None),
            wanted_bytes,
        }
    }

    /// What it was made with.
    pub(crate) fn wanted_bytes(&self) -> usize {
        self.wanted_bytes
    }

    pub(crate) fn bytes(&self) -> usize {
        self.table.bytes() + self.shortlists.bytes()
    }

    /// What the last search left, unless another has taken it.
    pub(super) fn experience(&self) -> MutexGuard<'_, Option<Experience>> {
        self.experience.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Marks all that is stored as older than what follows.
    pub(crate) fn start_generation(&self) {
        self.table.start_generation();
    }
}
