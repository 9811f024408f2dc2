//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::cache_lines::CacheLines;
use super::value::{Depth, PLY, Value, is_decided, seen_from};
use crate::eval::network::{Outlook, Swing};
use crate::eval::position::Cell;

bitflags::bitflags! {
    /// How a stored value relates to the true one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(super) struct Bound: u8 {
        /// The true value is at least this.
        const LOWER = 1;
        /// The true value is at most this.
        const UPPER = 1 << 1;
        const EXACT = Self::LOWER.bits() | Self::UPPER.bits();
    }
}

/// What is known about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TableEntry {
    /// The table move: the best one that a search has found here.
    pub(super) best: Option<Cell>,
    /// What a search of `depth` found.
    pub(super) value: Value,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    /// The static evaluation.
    pub(super) evaluation: Value,
    /// How far the network expects a search to raise that, and to lower it.
    pub(super) rise: Swing,
    pub(super) fall: Swing,
    /// Whether the search by fours has been tried here in vain.
    pub(super) tried_fours: bool,
}

/// Some bits of a packed entry.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

impl Field {
    const VALUE: Self = Self { shift: 0, bits: 16 };
    const EVALUATION: Self = Self::VALUE.then(16);
    /// All ones for no move.
    const BEST: Self = Self::EVALUATION.then(Cell::BITS);
    const DEPTH: Self = Self::BEST.then(12);
    const BOUND: Self = Self::DEPTH.then(2);
    const TRIED_FOURS: Self = Self::BOUND.then(1);
    const GENERATION: Self = Self::TRIED_FOURS.then(7);

    /// These lie in a slot's check word. A key's highest bits choose its bucket, so they would tell
    /// little apart there.
    const KEY: Self = Self { shift: 0, bits: u64::BITS - 2 * Swing::BITS };
    const RISE: Self = Self::KEY.then(Swing::BITS);
    const FALL: Self = Self::RISE.then(Swing::BITS);

    const fn then(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    const fn max(self) -> u64 {
        (1 << self.bits) - 1
    }

    /// The low bits of `number`, in this field's place.
    fn pack(self, number: u64) -> u64 {
        (number & self.max()) << self.shift
    }

    fn unpack(self, data: u64) -> u64 {
        data >> self.shift & self.max()
    }
}

impl TableEntry {
    /// What the evaluation alone says. It is a lower bound, since there may be a win by fours.
    pub(super) fn of_outlook(Outlook { value: evaluation, rise, fall }: Outlook) -> Self {
        Self {
            best: None,
            value: evaluation,
            bound: Bound::LOWER,
            depth: 0,
            evaluation,
            rise,
            fall,
            tried_fours: false,
        }
    }

    /// Whether the stored value shows the evaluation to be too low or too high.
    pub(super) fn corrects_evaluation(self) -> bool {
        self.bound.contains(if self.value > self.evaluation { Bound::LOWER } else { Bound::UPPER })
    }

    /// The better guess of the two.
    pub(super) fn estimate(self) -> Value {
        if self.corrects_evaluation() { self.value } else { self.evaluation }
    }

    /// What to store for a position of which `old` is known. The first iterations of a search would
    /// otherwise wipe out the deepest work of the last search.
    fn in_place_of(self, old: Self) -> Self {
        let has_no_move = old.bound == Bound::UPPER;
        let refutes = has_no_move && self.bound.contains(Bound::LOWER) && self.value > old.value;
        if old.depth <= self.depth + MOST_DEPTH_LOST || refutes || is_decided(self.value) {
            return self;
        }
        let best = if has_no_move { self.best } else { old.best };
        Self { best, tried_fours: self.tried_fours, ..old }
    }

    /// The check word and the data.
    fn pack(self, key: u64, generation: u8) -> [u64; 2] {
        let data = Field::VALUE.pack(self.value as u64)
            | Field::EVALUATION.pack(self.evaluation as u64)
            | Field::BEST.pack(self.best.map_or(Field::BEST.max(), |cell| cell.0.into()))
            | Field::DEPTH.pack(self.depth.clamp(0, Field::DEPTH.max() as Depth) as u64)
            | Field::BOUND.pack(self.bound.bits().into())
            | Field::TRIED_FOURS.pack(self.tried_fours.into())
            | Field::GENERATION.pack(generation.into());
        let check = Field::KEY.pack(key ^ data)
            | Field::RISE.pack(self.rise.to_bits())
            | Field::FALL.pack(self.fall.to_bits());
        [check, data]
    }

    fn unpack([check, data]: [u64; 2]) -> Self {
        let best = Field::BEST.unpack(data);
        Self {
            best: (best != Field::BEST.max()).then_some(Cell(best as u16)),
            value: (Field::VALUE.unpack(data) as i16).into(),
            bound: Bound::from_bits_retain(Field::BOUND.unpack(data) as u8),
            depth: Field::DEPTH.unpack(data) as Depth,
            evaluation: (Field::EVALUATION.unpack(data) as i16).into(),
            rise: Swing::from_bits(Field::RISE.unpack(check)),
            fall: Swing::from_bits(Field::FALL.unpack(check)),
            tried_fours: Field::TRIED_FOURS.unpack(data) != 0,
        }
    }
}

/// A check word and the data. The first holds `key ^ data`, so that a write that another thread
/// tears matches no key.
type Slot = [AtomicU64; 2];

fn load([check, data]: &Slot) -> [u64; 2] {
    [check.load(Relaxed), data.load(Relaxed)]
}

fn has_key([check, data]: [u64; 2], key: u64) -> bool {
    Field::KEY.unpack(check ^ data ^ key) == 0
}

/// An entry gives way to one of the same position that is at most this much shallower.
const MOST_DEPTH_LOST: Depth = 5 * PLY / 2;
/// When a slot is needed, each search since an entry was stored counts against this much depth.
const DEPTH_PER_GENERATION: Depth = 4 * PLY;

pub(super) struct TranspositionTable {
    /// A bucket is the four slots on one cache line.
    buckets: CacheLines,
    /// Counts the searches, and wraps round.
    generation: AtomicU8,
}

impl TranspositionTable {
    pub(super) fn new(bytes: usize) -> Self {
        Self { buckets: CacheLines::new(bytes), generation: AtomicU8::new(0) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets.bytes()
    }

    pub(super) fn start_generation(&self) {
        self.generation.fetch_add(1, Relaxed);
    }

    fn bucket(&self, key: u64) -> &[Slot] {
        self.buckets.line(key).as_chunks().0
    }

    pub(super) fn prefetch(&self, key: u64) {
        self.buckets.prefetch(key);
    }

    /// What is known of the position with this key, `ply` moves from the root.
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<TableEntry> {
        let words = self.bucket(key).iter().map(load).find(|&words| has_key(words, key))?;
        let entry = TableEntry::unpack(words);
        Some(TableEntry { value: seen_from(entry.value, -(ply as i32)), ..entry })
    }

    /// Stores `entry` in the position's own slot, or else in an empty one, or else over the oldest
    /// and shallowest. A forced result is stored by its distance from the position, not the root.
    pub(super) fn store(&self, key: u64, ply: usize, entry: TableEntry) {
        let generation = self.generation.load(Relaxed);
        let worth = |slot: &&Slot| {
            let words @ [_, data] = load(slot);
            let age = u64::from(generation).wrapping_sub(Field::GENERATION.unpack(data));
            let age = (age & Field::GENERATION.max()) as i32;
            match data {
                _ if has_key(words, key) => i32::MIN,
                0 => i32::MIN + 1,
                _ => Field::DEPTH.unpack(data) as Depth - DEPTH_PER_GENERATION * age,
            }
        };
        if let Some(slot @ [check, data]) = self.bucket(key).iter().min_by_key(worth) {
            let mut entry = TableEntry { value: seen_from(entry.value, ply as i32), ..entry };
            let old = load(slot);
            if has_key(old, key) {
                entry = entry.in_place_of(TableEntry::unpack(old));
            }
            let packed = entry.pack(key, generation);
            check.store(packed[0], Relaxed);
            data.store(packed[1], Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::value::loss_in;

    #[test]
    fn a_forced_loss_keeps_its_distance_when_met_at_another_ply() {
        let table = TranspositionTable::new(0);
        let entry = TableEntry {
            best: Some(Cell(825)),
            value: loss_in(6, 4),
            bound: Bound::UPPER,
            depth: 77,
            evaluation: -321,
            rise: Swing::from_bits(63),
            fall: Swing::from_bits(9),
            tried_fours: true,
        };
        table.store(42, 4, entry);
        assert_eq!(table.probe(42, 4), Some(entry));
        assert_eq!(table.probe(42, 2), Some(TableEntry { value: loss_in(6, 2), ..entry }));
        assert_eq!(table.probe(43, 4), None);
    }

    #[test]
    fn a_much_deeper_entry_stays_unless_it_is_refuted_or_the_game_is_decided() {
        let swing = Swing::from_bits(0);
        let blank = TableEntry::of_outlook(Outlook { value: 0, rise: swing, fall: swing });
        let found = |plies, bound, value| TableEntry { depth: plies * PLY, bound, value, ..blank };
        let deep = found(9, Bound::UPPER, 50);
        for (newer, stays) in [
            (found(2, Bound::UPPER, 80), true),
            (found(2, Bound::EXACT, 40), true),
            (found(7, Bound::UPPER, 80), false),
            (found(2, Bound::LOWER, 80), false),
            (found(2, Bound::UPPER, loss_in(6, 0)), false),
        ] {
            let table = TranspositionTable::new(0);
            table.store(42, 0, deep);
            table.store(42, 0, newer);
            assert_eq!(table.probe(42, 0), Some(if stays { deep } else { newer }), "{newer:?}");
        }
    }
}
