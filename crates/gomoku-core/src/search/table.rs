//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::value::{Depth, Value, seen_from};
use crate::eval::position::Cell;
use crate::support::simd::prefetch;

/// What is known about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Memo {
    pub(super) best: Option<Cell>,
    pub(super) value: Value,
    pub(super) evaluation: Value,
    pub(super) depth: Depth,
    /// The true value is at least, or at most, `value`; both if it is exact.
    pub(super) at_least: bool,
    pub(super) at_most: bool,
    /// The search by fours has been tried here.
    pub(super) tried_fours: bool,
}

const NO_CELL: u64 = 1023;
const MAX_DEPTH: Depth = 4095;

impl Memo {
    fn pack(self, age: u8) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.evaluation as u16) << 16
            | self.best.map_or(NO_CELL, |cell| cell.0.into()) << 32
            | (self.depth.clamp(0, MAX_DEPTH) as u64) << 42
            | u64::from(self.at_least) << 54
            | u64::from(self.at_most) << 55
            | u64::from(self.tried_fours) << 56
            | u64::from(age) << 57
    }

    fn unpack(data: u64) -> Self {
        let cell = data >> 32 & NO_CELL;
        Self {
            value: (data as i16).into(),
            evaluation: ((data >> 16) as i16).into(),
            best: (cell != NO_CELL).then_some(Cell(cell as u16)),
            depth: (data >> 42) as Depth & MAX_DEPTH,
            at_least: data >> 54 & 1 != 0,
            at_most: data >> 55 & 1 != 0,
            tried_fours: data >> 56 & 1 != 0,
        }
    }
}

/// Words in a bucket: four slots of two, on one cache line.
const BUCKET: usize = 8;

/// A slot is `key ^ data` and `data`, so that a write torn by another thread matches no key.
pub(crate) struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    first: usize,
    buckets: usize,
    age: AtomicU8,
}

impl Table {
    /// A table of about `bytes`, or less if the system refuses so much. Its pages are not touched.
    pub(crate) fn new(bytes: usize) -> Self {
        let mut buckets = (bytes / (8 * BUCKET)).max(64);
        loop {
            if let Ok(words) = bytemuck::try_zeroed_slice_box::<AtomicU64>((buckets + 1) * BUCKET) {
                let first = words.as_ptr().align_offset(8 * BUCKET) % BUCKET;
                return Self { words, first, buckets, age: AtomicU8::new(0) };
            }
            buckets = buckets.div_ceil(2);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.buckets * 8 * BUCKET
    }

    /// Marks all that is stored as older than what follows.
    pub(crate) fn grow_older(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % 128, Relaxed);
    }

    fn bucket(&self, key: u64) -> &[[AtomicU64; 2]] {
        let index = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.first + index * BUCKET..][..BUCKET].as_chunks().0
    }

    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.bucket(key)[0]);
    }

    /// What is known of the position with this key, `ply` moves from the root.
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Memo> {
        self.bucket(key).iter().find_map(|[check, data]| {
            let data = data.load(Relaxed);
            (check.load(Relaxed) ^ data == key).then(|| {
                let memo = Memo::unpack(data);
                Memo { value: seen_from(memo.value, -(ply as i32)), ..memo }
            })
        })
    }

    /// Stores `memo` in the position's own slot, or else over the oldest and shallowest.
    pub(super) fn put(&self, key: u64, ply: usize, memo: Memo) {
        let age = self.age.load(Relaxed);
        let worth = |[check, data]: &&[AtomicU64; 2]| {
            let data = data.load(Relaxed);
            let searches_ago = i32::from(age.wrapping_sub((data >> 57) as u8) % 128);
            match check.load(Relaxed) ^ data {
                stored if stored == key => i32::MIN,
                0 => i32::MIN + 1,
                _ => Memo::unpack(data).depth - 64 * searches_ago,
            }
        };
        if let Some([check, data]) = self.bucket(key).iter().min_by_key(worth) {
            let packed = Memo { value: seen_from(memo.value, ply as i32), ..memo }.pack(age);
            check.store(key ^ packed, Relaxed);
            data.store(packed, Relaxed);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::value::win_at;

    #[test]
    fn a_forced_loss_keeps_its_distance_when_met_at_another_ply() {
        let table = Table::new(0);
        let memo = Memo {
            best: Some(Cell(825)),
            value: -win_at(10),
            evaluation: -321,
            depth: 77,
            at_least: false,
            at_most: true,
            tried_fours: true,
        };
        table.put(42, 4, memo);
        assert_eq!(table.get(42, 4), Some(memo));
        assert_eq!(table.get(42, 2), Some(Memo { value: -win_at(8), ..memo }));
        assert_eq!(table.get(43, 4), None);
    }
}
