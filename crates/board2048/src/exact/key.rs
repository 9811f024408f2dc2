//! A small board in one word.

use crate::{Board, Tile};

pub(super) const MAX_CELLS: usize = 9;
pub(super) const CELL_BITS: usize = 4;
pub(super) const CELL_MASK: u64 = (1 << CELL_BITS) - 1;

/// The cells' exponents, four bits each, with the first cell lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(pub(super) u64);

/// A key without its ninth cell. Within a layer that follows from the other eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ShortKey(u32);

impl Key {
    pub(super) const EMPTY: Self = Self(0);

    /// `None` if it has a tile that no game on so few cells can make.
    pub(super) fn of(board: &Board) -> Option<Self> {
        let cells = board.as_slice();
        let is_possible = |tile: &Tile| usize::from(tile.exponent()) <= cells.len() + 1;
        cells.iter().flatten().all(is_possible).then(|| Self::of_cells(cells))
    }

    pub(super) fn of_cells(cells: &[Option<Tile>]) -> Self {
        let tiles = cells.iter().enumerate().filter_map(|(cell, tile)| Some((cell, (*tile)?)));
        tiles.fold(Self::EMPTY, |key, (cell, tile)| key.with(cell, tile))
    }

    /// With a tile on a cell that was empty.
    pub(super) fn with(self, cell: usize, tile: Tile) -> Self {
        Self(self.0 | u64::from(tile.exponent()) << (CELL_BITS * cell))
    }

    pub(super) fn exponent(self, cell: usize) -> u8 {
        (self.0 >> (CELL_BITS * cell) & CELL_MASK) as u8
    }

    pub(super) fn highest_exponent(self) -> u8 {
        (0..MAX_CELLS).map(|cell| self.exponent(cell)).fold(0, u8::max)
    }

    /// Half the sum of the tiles.
    pub(super) fn layer(self) -> usize {
        (0..MAX_CELLS).map(|cell| 1 << self.exponent(cell) >> 1).sum()
    }

    pub(super) fn short(self) -> ShortKey {
        ShortKey(self.0 as u32)
    }
}

impl ShortKey {
    pub(super) fn in_layer(self, layer: usize) -> Key {
        let eight = Key(self.0.into());
        let ninth = Tile::new(2 * (layer - eight.layer()) as u64);
        ninth.map_or(eight, |tile| eight.with(MAX_CELLS - 1, tile))
    }
}

/// How many layers higher the spawn of `tile` leads.
pub(crate) fn layers_of(tile: Tile) -> usize {
    tile.value() as usize / 2
}
