//! The transposition table of the search by threats, in bounded memory.

use std::ops::Range;

use super::proof_number::{DISPROVED, Edge, PROVED, ProofNumber};
use crate::eval::position::Cell;
use crate::support::job::yield_now;

/// An entry takes 32 bytes, and so do the edges that there is room for beside it.
pub(super) const MAX_ENTRIES: usize = 1 << 19;
const EDGES_PER_ENTRY: usize = 4;

/// Most searches are tiny, so the table starts small. It grows once a third of it is in use.
const FIRST_ENTRIES: usize = 1 << 9;
const GROWTH: usize = 4;
const ENTRIES_PER_USED: usize = 3;
/// The entries that one step of the growth writes.
const ENTRIES_PER_STEP: usize = 1 << 12;

const BUCKET: usize = 4;
/// The key's lowest bits play no part in choosing its bucket.
const UNUSED_KEY_BITS: u32 = 8;

/// What is known of one position. A key of zero marks an empty place.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ProofEntry {
    key: u64,
    pub(super) number: ProofNumber,
    /// The nodes spent here. The entry of a bucket with the fewest is the one to go.
    pub(super) work: u32,
    /// The attack that wins, if one has been proved.
    pub(super) best: Cell,
    /// The place of its first edge among all that were ever saved.
    first_edge: u64,
    edge_count: u16,
}

impl ProofEntry {
    pub(super) fn new(key: u64) -> Self {
        Self { key, ..Self::default() }
    }
}

/// Anything here may be forgotten, and is then worked out again.
pub(super) struct ProofTable {
    entries: Vec<ProofEntry>,
    max_entries: usize,
    used: usize,
    /// A ring buffer, in which new edges overwrite the oldest.
    edges: Vec<Edge>,
    saved_edges: u64,
}

impl ProofTable {
    /// `max_entries` is a power of two, with room in the ring for any one position's moves.
    pub(super) fn new(max_entries: usize) -> Self {
        Self { entries: Vec::new(), max_entries, used: 0, edges: Vec::new(), saved_edges: 0 }
    }

    /// This must come before the first use.
    pub(super) fn clear(&mut self) {
        *self = Self::new(self.max_entries);
        self.entries.resize(FIRST_ENTRIES.min(self.max_entries), ProofEntry::default());
    }

    fn bucket(&self, key: u64) -> Range<usize> {
        let start = (key >> UNUSED_KEY_BITS) as usize & (self.entries.len() - BUCKET);
        start..start + BUCKET
    }

    pub(super) fn get(&self, key: u64) -> Option<ProofEntry> {
        self.entries[self.bucket(key)].iter().find(|entry| entry.key == key).copied()
    }

    /// Adds the entry's edges to `edges`, and tells whether they were still there.
    pub(super) fn load_edges(&self, entry: &ProofEntry, edges: &mut Vec<Edge>) -> bool {
        let Some(places) = self.edge_places(entry) else { return false };
        edges.extend_from_slice(&self.edges[places]);
        true
    }

    fn ring_length(&self) -> u64 {
        (self.max_entries * EDGES_PER_ENTRY) as u64
    }

    /// Where the entry's edges lie in the ring, unless it has none or they have been overwritten.
    fn edge_places(&self, entry: &ProofEntry) -> Option<Range<usize>> {
        let start = (entry.first_edge % self.ring_length()) as usize;
        let is_kept = self.saved_edges - entry.first_edge <= self.ring_length();
        (entry.edge_count > 0 && is_kept).then(|| start..start + usize::from(entry.edge_count))
    }

    /// Saves an entry with its edges, of which a decided one needs none.
    pub(super) fn save(&mut self, mut entry: ProofEntry, edges: &[Edge]) {
        if matches!(entry.number, PROVED | DISPROVED) {
            entry.edge_count = 0;
        } else if let Some(places) = self.edge_places(&entry)
            && places.len() == edges.len()
        {
            self.edges[places].copy_from_slice(edges);
        } else {
            entry.first_edge = self.append(edges);
            entry.edge_count = edges.len() as u16;
        }
        self.insert(entry);
    }

    /// Writes `edges` into the ring in one piece, and gives the place of the first.
    fn append(&mut self, edges: &[Edge]) -> u64 {
        let ring_length = self.ring_length();
        if self.saved_edges % ring_length + edges.len() as u64 > ring_length {
            self.saved_edges = self.saved_edges.next_multiple_of(ring_length);
        }
        let first_edge = self.saved_edges;
        let start = (first_edge % ring_length) as usize;
        let end = start + edges.len();
        if self.edges.len() < end {
            self.edges.reserve_exact(end.next_power_of_two() - self.edges.len());
            self.edges.resize(end, edges[0]);
        }
        self.edges[start..end].copy_from_slice(edges);
        self.saved_edges += edges.len() as u64;
        first_edge
    }

    /// Overwrites the position's own entry, or else an empty one, or else the cheapest.
    fn insert(&mut self, entry: ProofEntry) {
        let bucket = self.bucket(entry.key);
        let worth = |old: &&mut ProofEntry| (old.key != entry.key, old.key != 0, old.work);
        if let Some(old) = self.entries[bucket].iter_mut().min_by_key(worth) {
            self.used += usize::from(old.key == 0);
            *old = entry;
        }
    }

    /// Forgets the positions that have any other `number`, a step at a time.
    pub(super) async fn keep_only(&mut self, number: ProofNumber) {
        for entries in self.entries.chunks_mut(ENTRIES_PER_STEP) {
            for entry in entries.iter_mut().filter(|entry| entry.key != 0 && entry.number != number)
            {
                *entry = ProofEntry::default();
                self.used -= 1;
            }
            yield_now().await;
        }
    }

    pub(super) fn is_crowded(&self) -> bool {
        ENTRIES_PER_USED * self.used > self.entries.len() && self.entries.len() < self.max_entries
    }

    /// Moves to a larger table, a step at a time.
    pub(super) async fn grow(&mut self) {
        let length = (GROWTH * self.entries.len()).min(self.max_entries);
        let old = std::mem::replace(&mut self.entries, Vec::with_capacity(length));
        while self.entries.len() < length {
            let longer = length.min(self.entries.len() + ENTRIES_PER_STEP);
            self.entries.resize(longer, ProofEntry::default());
            yield_now().await;
        }
        self.used = 0;
        for entries in old.chunks(ENTRIES_PER_STEP) {
            for &entry in entries.iter().filter(|entry| entry.key != 0) {
                self.insert(entry);
            }
            yield_now().await;
        }
    }
}
