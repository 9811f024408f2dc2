//! The endgame book: the best moves of some crowded boards, picked from formation tables.

mod file;
pub(crate) mod walls;

use std::collections::BTreeMap;

use self::walls::Walls;
use super::position::Position;
use crate::Direction;
use crate::fast::nibbles;

/// An entry's code is its board's [key](Walls::key), followed by its direction in so many bits.
const DIRECTION_BITS: u32 = 2;

/// For each formation, the codes of its entries in rising order.
#[derive(Default, PartialEq)]
pub(crate) struct Book(BTreeMap<Walls, Box<[u32]>>);

/// A board and its best move.
#[cfg(feature = "unstable")]
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) board: Position,
    pub(crate) best: Direction,
    /// How much value a book is expected to gain by holding it.
    pub worth: f32,
}

impl Book {
    /// `None` if a board is not crowded, or a file cannot hold so many formations.
    #[cfg(feature = "unstable")]
    pub(crate) fn new(entries: &[Entry]) -> Option<Self> {
        let mut pages = BTreeMap::<Walls, Vec<u32>>::new();
        for Entry { board, best, .. } in entries {
            let (walls, symmetry) = Walls::upright(*board)?;
            let key = walls.key(nibbles::transformed(board.cells, symmetry));
            pages
                .entry(walls)
                .or_default()
                .push(key << DIRECTION_BITS | best.transformed(symmetry) as u32);
        }
        u8::try_from(pages.len()).ok()?;
        for codes in pages.values_mut() {
            codes.sort_unstable();
            codes.dedup_by_key(|code| *code >> DIRECTION_BITS);
        }
        Some(Self(pages.into_iter().map(|(walls, codes)| (walls, codes.into())).collect()))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The move that the book has for `board`. One from a file need not be legal.
    pub(crate) fn best(&self, board: Position) -> Option<Direction> {
        let (walls, symmetry) = Walls::upright(board)?;
        let codes = self.0.get(&walls)?;
        let key = walls.key(nibbles::transformed(board.cells, symmetry));
        let code = codes[codes.binary_search_by_key(&key, |code| code >> DIRECTION_BITS).ok()?];
        Some(Direction::ALL[code as usize % Direction::ALL.len()].transformed(symmetry.inverse()))
    }
}
