//! What the search by threats knows of each position, in bounded memory.

use crate::eval::position::Cell;
use crate::support::job::pause;

/// An estimate of the work that a proof still needs: 0 once it is complete, [`LOST`] if there is
/// none.
pub(super) type Number = u32;

pub(super) const LOST: Number = 1 << 30;

/// The most slots, of 32 bytes each. There is room for four edges of 8 bytes to a slot.
pub(super) const SLOTS: usize = 1 << 19;
const EDGES_PER_SLOT: usize = 4;

const FIRST_SLOTS: usize = 1 << 9;
const BUCKET: usize = 4;

/// A move, and what was last known of the position after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) cell: Cell,
    /// Added to an attack's number, so that of two equally hard proofs the likelier comes first.
    pub(super) toll: u16,
    pub(super) number: Number,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slot {
    pub(super) key: u64,
    pub(super) number: Number,
    /// The nodes spent here. The cheapest slot of a bucket is the one to go.
    pub(super) work: u32,
    /// The attack that wins, if one has been proved.
    pub(super) best: Cell,
    /// Its edges, by their place among all that were ever saved.
    start: u64,
    count: u16,
}

impl Slot {
    pub(super) fn new(key: u64) -> Self {
        Self { key, ..Self::default() }
    }
}

/// Anything here may be forgotten, and is then worked out again.
pub(super) struct Table {
    slots: Vec<Slot>,
    max_slots: usize,
    used: usize,
    /// A ring: new edges overwrite the oldest.
    edges: Vec<Edge>,
    saved_edges: u64,
}

impl Table {
    /// `max_slots` is a power of two, with room in the ring for any one position's moves.
    pub(super) fn new(max_slots: usize) -> Self {
        Self { slots: Vec::new(), max_slots, used: 0, edges: Vec::new(), saved_edges: 0 }
    }

    /// Comes before the first use.
    pub(super) fn clear(&mut self) {
        *self = Self::new(self.max_slots);
        self.slots.resize(FIRST_SLOTS.min(self.max_slots), Slot::default());
    }

    fn bucket(&self, key: u64) -> std::ops::Range<usize> {
        let start = (key >> 8) as usize & (self.slots.len() - BUCKET);
        start..start + BUCKET
    }

    pub(super) fn get(&self, key: u64) -> Option<Slot> {
        self.slots[self.bucket(key)].iter().find(|slot| slot.key == key).copied()
    }

    /// Adds the slot's edges to `edges`, unless they have been overwritten.
    pub(super) fn load(&self, slot: &Slot, edges: &mut Vec<Edge>) -> bool {
        let kept = self.kept(slot);
        kept.map(|range| edges.extend_from_slice(&self.edges[range])).is_some()
    }

    fn ring(&self) -> u64 {
        (self.max_slots * EDGES_PER_SLOT) as u64
    }

    fn kept(&self, slot: &Slot) -> Option<std::ops::Range<usize>> {
        let start = (slot.start % self.ring()) as usize;
        (slot.count > 0 && self.saved_edges - slot.start <= self.ring())
            .then(|| start..start + usize::from(slot.count))
    }

    /// Saves a slot with its edges, of which a decided one needs none.
    pub(super) fn save(&mut self, mut slot: Slot, edges: &[Edge]) {
        match self.kept(&slot) {
            _ if slot.number == 0 || slot.number == LOST => slot.count = 0,
            Some(range) => self.edges[range].copy_from_slice(edges),
            None => (slot.start, slot.count) = (self.append(edges), edges.len() as u16),
        }
        self.insert(slot);
    }

    fn append(&mut self, edges: &[Edge]) -> u64 {
        if self.saved_edges % self.ring() + edges.len() as u64 > self.ring() {
            self.saved_edges = self.saved_edges.next_multiple_of(self.ring());
        }
        let (start, at) = (self.saved_edges, (self.saved_edges % self.ring()) as usize);
        let end = at + edges.len();
        if self.edges.len() < end {
            self.edges.reserve_exact(end.next_power_of_two() - self.edges.len());
            self.edges.resize(end, edges[0]);
        }
        self.edges[at..end].copy_from_slice(edges);
        self.saved_edges += edges.len() as u64;
        start
    }

    fn insert(&mut self, slot: Slot) {
        let bucket = self.bucket(slot.key);
        let worth = |old: &&mut Slot| (old.key != slot.key, old.key != 0, old.work);
        if let Some(old) = self.slots[bucket].iter_mut().min_by_key(worth) {
            self.used += usize::from(old.key == 0);
            *old = slot;
        }
    }

    pub(super) fn is_crowded(&self) -> bool {
        3 * self.used > self.slots.len() && self.slots.len() < self.max_slots
    }

    /// Moves to a larger table, a step at a time.
    pub(super) async fn grow(&mut self) {
        const SLICE: usize = 1 << 12;
        let length = (4 * self.slots.len()).min(self.max_slots);
        let old = std::mem::replace(&mut self.slots, Vec::with_capacity(length));
        while self.slots.len() < length {
            self.slots.resize(length.min(self.slots.len() + SLICE), Slot::default());
            pause().await;
        }
        self.used = 0;
        for slots in old.chunks(SLICE) {
            slots.iter().filter(|slot| slot.key != 0).for_each(|&slot| self.insert(slot));
            pause().await;
        }
    }
}
