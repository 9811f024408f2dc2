//! The fast 4×4 board.

use std::fmt;

use rand::Rng;

use super::cell_set::CellSet;
use super::nibbles::{self, MAX_EXPONENT};
use super::slide_table;
use crate::support::random::choose;
use crate::{Board, Cell, Direction, Directions, Odds, PlaceError, Size, Spawn, Symmetry, Tile};

/// A 4×4 board in 16 bytes, for search and playouts. It plays exactly as [`Board`] does.
///
/// It holds any tile. A slide that involves one above 32768 takes the speed of [`Board`].
///
/// ```
/// use board2048::{Board, Direction, PackedBoard};
///
/// let board: Board = "32768 32768 0 0/0 0 0 0/0 0 0 0/0 0 0 2".parse()?;
/// let (after, gained) = PackedBoard::try_from(board)?.slide(Direction::Left).ok_or("stuck")?;
/// assert_eq!(after.to_string(), "65536 0 0 0/0 0 0 0/0 0 0 0/2 0 0 0");
/// assert_eq!(gained, 65536);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackedBoard {
    /// The low four bits of each cell's exponent.
    low: u64,
    /// The high four bits, which are zero unless a tile is above 32768.
    high: u64,
}

impl PackedBoard {
    /// The board with no tile.
    pub const EMPTY: Self = Self { low: 0, high: 0 };

    /// The tile on `cell`; `None` if the cell is empty or off the board.
    #[inline]
    pub fn get(self, cell: Cell) -> Option<Tile> {
        let shift = 4 * Size::STANDARD.index(cell)?;
        let nibble = |word: u64| (word >> shift) as u8 & MAX_EXPONENT;
        Tile::from_exponent(nibble(self.low) | nibble(self.high) << 4)
    }

    /// Each cell's exponent, row by row: 0 for an empty cell, 1 for a 2, 11 for a 2048. A
    /// [`Batch`](crate::Batch) shows its boards in the same way.
    #[inline]
    pub fn exponents(self) -> [u8; 16] {
        let [low, high] = [self.low, self.high].map(nibbles::unpack);
        std::array::from_fn(|cell| low[cell] | high[cell] << 4)
    }

    /// The board with these [`exponents`](Self::exponents); `None` if one is above [`Tile::MAX`]'s.
    #[inline]
    pub fn from_exponents(exponents: [u8; 16]) -> Option<Self> {
        let fits = exponents.iter().all(|&exponent| exponent <= Tile::MAX.exponent());
        fits.then(|| Self::pack(exponents))
    }

    /// This board, turned or reflected.
    #[inline]
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        Self {
            low: nibbles::transformed(self.low, symmetry),
            high: nibbles::transformed(self.high, symmetry),
        }
    }

    /// Puts `tile` on an empty cell.
    ///
    /// # Errors
    /// If the cell is off the board or holds a tile. The board is then unchanged.
    #[inline]
    pub fn place(&mut self, cell: Cell, tile: Tile) -> Result<(), PlaceError> {
        let size = Size::STANDARD;
        let index = size.index(cell).ok_or(PlaceError::OffBoard { cell, size })?;
        if self.get(cell).is_some() {
            return Err(PlaceError::Occupied(cell));
        }
        self.put(index, tile);
        Ok(())
    }

    #[inline]
    fn put(&mut self, index: usize, tile: Tile) {
        self.low |= u64::from(tile.exponent() & MAX_EXPONENT) << (4 * index);
        self.high |= u64::from(tile.exponent() >> 4) << (4 * index);
    }

    #[inline]
    fn pack(exponents: [u8; 16]) -> Self {
        Self { low: nibbles::pack(exponents), high: nibbles::pack(exponents.map(|cell| cell >> 4)) }
    }

    /// The board once its tiles have slid and merged, and the points gained. Nothing spawns.
    /// `None` if nothing would change.
    #[inline]
    pub fn slide(self, direction: Direction) -> Option<(Self, u64)> {
        let (low, gained) = slide_table::slide(self.low, direction);
        if self.high | gained >> 16 != 0 {
            return self.slide_large(direction);
        }
        (low != self.low).then_some((Self { low, high: 0 }, gained))
    }

    #[cold]
    fn slide_large(self, direction: Direction) -> Option<(Self, u64)> {
        let slide = Board::from(self).slide(direction)?;
        Some((Self::pack(slide.board().standard_exponents()), slide.gained()))
    }

    /// The directions that change the board.
    #[inline]
    pub fn legal_moves(self) -> Directions {
        if self.high != 0 {
            return self.legal_moves_large();
        }
        nibbles::legal_moves(self.low)
    }

    #[cold]
    fn legal_moves_large(self) -> Directions {
        Board::from(self).legal_moves()
    }

    /// Whether no move is left.
    #[inline]
    pub fn is_over(self) -> bool {
        self.legal_moves().is_empty()
    }

    #[inline]
    const fn empty_set(self) -> CellSet {
        CellSet::new(nibbles::zeros(self.low | self.high))
    }

    /// The number of cells with no tile.
    #[inline]
    pub const fn empty_count(self) -> usize {
        self.empty_set().len() as usize
    }

    /// The cells with no tile, row by row.
    #[inline]
    pub fn empty_cells(self) -> impl Iterator<Item = Cell> + Clone {
        let empty = self.empty_set();
        (0..empty.len()).map(move |rank| cell_of(empty.nth(rank)))
    }

    /// The largest tile; `None` on an empty board.
    pub fn max_tile(self) -> Option<Tile> {
        Size::STANDARD.cells().filter_map(|cell| self.get(cell)).max()
    }

    /// Every tile that can spawn here, with its probability. [`place`](Self::place) adds one.
    #[inline]
    pub fn spawns(self, fours: Odds) -> impl Iterator<Item = (Spawn, f64)> + Clone {
        Spawn::all(self.empty_cells(), self.empty_count(), fours)
    }

    /// Adds the tile that [`Board::spawn`] would. `None` if the board is full.
    #[inline]
    pub fn spawn<R: Rng + ?Sized>(&mut self, fours: Odds, rng: &mut R) -> Option<Spawn> {
        let empty = self.empty_set();
        let (rank, rest) = choose(rng.next_u64(), empty.len());
        let bit = empty.nth(rank);
        let four = fours.gives_four(rest);
        self.low |= bit << u8::from(four);
        let tile = if four { Tile::FOUR } else { Tile::TWO };
        (bit != 0).then(|| Spawn { cell: cell_of(bit), tile })
    }
}

#[inline]
const fn cell_of(low_bit: u64) -> Cell {
    Size::STANDARD.cell(low_bit.trailing_zeros() as usize / 4)
}

/// The board is not 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a packed board is 4x4, not {0}")]
pub struct PackError(Size);

impl TryFrom<Board> for PackedBoard {
    type Error = PackError;

    fn try_from(board: Board) -> Result<Self, PackError> {
        match board.size() {
            Size::STANDARD => Ok(Self::pack(board.standard_exponents())),
            size => Err(PackError(size)),
        }
    }
}

impl From<PackedBoard> for Board {
    fn from(packed: PackedBoard) -> Self {
        Self::from_fn(Size::STANDARD, |cell| packed.get(cell))
    }
}

impl fmt::Display for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Board::from(*self), f)
    }
}

impl fmt::Debug for PackedBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PackedBoard({self})")
    }
}
