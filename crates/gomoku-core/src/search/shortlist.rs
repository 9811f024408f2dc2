//! The likeliest moves of each position, remembered so that the network is asked only once.
//!
//! Every iteration walks the tree of the last one again, so most nodes have listed their moves
//! before.

use std::array::from_fn;
use std::sync::atomic::Ordering::Relaxed;

use super::cache_lines::{CacheLines, LINE_WORDS};
use crate::eval::network::NAT;
use crate::eval::position::{CELLS, Cell};

/// A move, and how far its logit lies below the greatest. The likeliest move is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankedMove(u16);

impl RankedMove {
    /// The gap is kept in whole steps, in the bits above the cell.
    const STEP: i32 = NAT / 8;
    const MOST_STEPS: i32 = (u16::MAX >> Cell::BITS) as i32;

    #[inline(always)]
    pub(super) fn new(cell: Cell, gap: i32) -> Self {
        let steps = ((gap + Self::STEP / 2) / Self::STEP).min(Self::MOST_STEPS);
        Self((steps as u16) << Cell::BITS | cell.0)
    }

    #[inline(always)]
    pub(super) fn cell(self) -> Cell {
        Cell(self.0 % CELLS as u16)
    }

    /// Its logit, if the likeliest move has 0.
    #[inline(always)]
    pub(super) fn logit(self) -> i32 {
        -Self::STEP * i32::from(self.0 >> Cell::BITS)
    }
}

/// The words of a cache line that are left beside the check word, and the `u16`s in those.
const DATA_WORDS: usize = LINE_WORDS - 1;
const FIELDS: usize = DATA_WORDS * (u64::BITS / u16::BITS) as usize;

/// A position's likeliest candidates, in no order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shortlist {
    /// Those from `length` on mean nothing.
    moves: [RankedMove; Self::CAPACITY],
    length: u8,
    /// The plies in which every move that is no candidate loses, if they all do.
    pub(super) others_lose_in: Option<u8>,
}

impl Shortlist {
    /// The most moves that it holds. One field is taken by the rest.
    pub(super) const CAPACITY: usize = FIELDS - 1;

    /// Parts `candidates` into the likeliest, of which a shortlist holds all, and the others.
    pub(super) fn partition(candidates: &mut [RankedMove]) -> (&[RankedMove], &[RankedMove]) {
        if candidates.len() > Self::CAPACITY {
            candidates.select_nth_unstable(Self::CAPACITY);
        }
        candidates.split_at(candidates.len().min(Self::CAPACITY))
    }

    /// Takes the likeliest of `candidates`.
    pub(super) fn of(candidates: &mut [RankedMove], others_lose_in: Option<u8>) -> Self {
        let (likeliest, _) = Self::partition(candidates);
        let mut moves = [RankedMove(0); _];
        moves[..likeliest.len()].copy_from_slice(likeliest);
        Self { moves, length: likeliest.len() as u8, others_lose_in }
    }

    pub(super) fn moves(&self) -> &[RankedMove] {
        &self.moves[..usize::from(self.length).min(Self::CAPACITY)]
    }

    /// Whether some candidates may have been left off.
    pub(super) fn is_full(&self) -> bool {
        usize::from(self.length) == Self::CAPACITY
    }

    fn pack(&self) -> [u64; DATA_WORDS] {
        let rest = u16::from_le_bytes([self.length, self.others_lose_in.unwrap_or(0)]);
        let fields: [u16; FIELDS] = from_fn(|at| self.moves.get(at).map_or(rest, |found| found.0));
        bytemuck::cast(fields)
    }

    fn unpack(words: [u64; DATA_WORDS]) -> Self {
        let fields: [u16; FIELDS] = bytemuck::cast(words);
        let [length, plies] = fields[Self::CAPACITY].to_le_bytes();
        let others_lose_in = (plies > 0).then_some(plies);
        Self { moves: from_fn(|at| RankedMove(fields[at])), length, others_lose_in }
    }
}

/// The shortlists that were made last, shared between threads without locks. A search finds the
/// same whether or not one is still here.
pub(super) struct ShortlistCache(CacheLines);

/// The check word of a line. A write that another thread tears matches no key.
fn check_word(key: u64, data: [u64; DATA_WORDS]) -> u64 {
    data.iter().fold(key, |check, word| check ^ word)
}

impl ShortlistCache {
    pub(super) fn new(bytes: usize) -> Self {
        Self(CacheLines::new(bytes))
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    pub(super) fn prefetch(&self, key: u64) {
        self.0.prefetch(key);
    }

    pub(super) fn get(&self, key: u64) -> Option<Shortlist> {
        let [check, data @ ..] = self.0.line(key);
        let data = from_fn(|at| data[at].load(Relaxed));
        (check.load(Relaxed) == check_word(key, data)).then(|| Shortlist::unpack(data))
    }

    pub(super) fn put(&self, key: u64, shortlist: &Shortlist) {
        let [check, places @ ..] = self.0.line(key);
        let data = shortlist.pack();
        check.store(check_word(key, data), Relaxed);
        places.iter().zip(data).for_each(|(place, word)| place.store(word, Relaxed));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many moves, each one step likelier than the one before.
    fn ranked(count: u16) -> Vec<RankedMove> {
        let gap = |number| RankedMove::STEP * i32::from(count - 1 - number);
        (0..count).map(|number| RankedMove::new(Cell(number), gap(number))).collect()
    }

    fn sorted_cells(moves: &[RankedMove]) -> Vec<u16> {
        let mut cells = Vec::from_iter(moves.iter().map(|ranked| ranked.cell().0));
        cells.sort_unstable();
        cells
    }

    #[test]
    fn a_logit_is_rounded_to_an_eighth_of_a_nat_and_kept_within_eight() {
        let ranked = [0, 47, 48, 1 << 20].map(|gap| RankedMove::new(Cell(825), gap));
        assert_eq!(ranked.map(RankedMove::logit), [0, -32, -64, -2016]);
        assert_eq!(ranked.map(RankedMove::cell), [Cell(825); 4]);
    }

    #[test]
    fn the_likeliest_moves_are_listed_and_no_other_is_lost() {
        let mut candidates = ranked(40);
        let shortlist = Shortlist::of(&mut candidates, None);
        let (_, others) = Shortlist::partition(&mut candidates);
        assert!(shortlist.is_full());
        assert_eq!(sorted_cells(shortlist.moves()), Vec::from_iter(13..40));
        assert_eq!(sorted_cells(others), Vec::from_iter(0..13));
    }

    #[test]
    fn a_shortlist_is_found_whole_under_its_own_key_alone() {
        let cache = ShortlistCache::new(0);
        for (count, others_lose_in) in [(0, Some(4)), (3, Some(6)), (40, None)] {
            let shortlist = Shortlist::of(&mut ranked(count), others_lose_in);
            cache.put(42, &shortlist);
            assert_eq!((cache.get(42), cache.get(43)), (Some(shortlist), None));
        }
        cache.0.line(42)[3].fetch_xor(1, Relaxed);
        assert_eq!(cache.get(42), None, "a torn write");
    }
}
