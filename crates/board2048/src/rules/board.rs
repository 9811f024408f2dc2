//! A board of any size, and what a slide does to it.

use super::line::Line;
use crate::{Cell, Direction, Directions, Size, Tile};

const MAX_AREA: usize = Size::MAX_SIDE as usize * Size::MAX_SIDE as usize;

/// The tiles of a position, from 2×2 to 8×8.
///
/// As text, rows run from the top and are separated by `/`, and 0 is an empty cell. The alternate
/// form, `{:#}`, is an aligned diagram with a row on each line. Both parse back.
///
/// ```
/// use board2048::{Board, Direction};
///
/// let board: Board = "2 2 4/0 0 8".parse()?;
/// let slide = board.slide(Direction::Left).ok_or("nothing moved")?;
/// assert_eq!(slide.board().to_string(), "4 4 0/8 0 0");
/// assert_eq!(format!("{:#}", slide.board()), "4 4 .\n8 . .");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// The cells run row by row, and those beyond the board's area are empty.
    cells: [Option<Tile>; MAX_AREA],
}

impl Board {
    /// A board with no tile.
    pub const fn empty(size: Size) -> Self {
        Self { size, cells: [None; MAX_AREA] }
    }

    /// A board whose cells hold what `tile_at` gives for them, asked row by row.
    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Cell) -> Option<Tile>) -> Self {
        let mut board = Self::empty(size);
        for (slot, cell) in board.cells.iter_mut().zip(size.cells()) {
            *slot = tile_at(cell);
        }
        board
    }

    /// The rows and columns.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The tile on `cell`; `None` if the cell is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.cells[self.size.index(cell)?]
    }

    /// What every cell holds, row by row from the top left.
    pub fn as_slice(&self) -> &[Option<Tile>] {
        &self.cells[..self.size.area()]
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [Option<Tile>] {
        &mut self.cells[..self.size.area()]
    }

    /// The exponents of a 4×4 board, row by row, with 0 for an empty cell.
    pub(crate) fn standard_exponents(&self) -> [u8; 16] {
        debug_assert_eq!(self.size, Size::STANDARD);
        std::array::from_fn(|index| self.cells[index].map_or(0, Tile::exponent))
    }

    /// The 4×4 board that has these exponents.
    pub(crate) fn from_standard_exponents(exponents: [u8; 16]) -> Self {
        let mut board = Self::empty(Size::STANDARD);
        board.as_mut_slice().copy_from_slice(&exponents.map(Tile::from_exponent));
        board
    }

    /// Every tile with its cell, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone + use<> {
        self.size.cells().zip(self.cells).filter_map(|(cell, tile)| Some((cell, tile?)))
    }

    /// The cells with no tile, row by row.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.size.cells().zip(self.cells).filter_map(|(cell, tile)| tile.is_none().then_some(cell))
    }

    /// The number of cells with no tile.
    pub fn empty_count(&self) -> usize {
        self.as_slice().iter().filter(|tile| tile.is_none()).count()
    }

    /// The largest tile; `None` on an empty board.
    pub fn max_tile(&self) -> Option<Tile> {
        self.as_slice().iter().copied().max().flatten()
    }

    /// Puts `tile` on an empty cell.
    ///
    /// # Errors
    /// If the cell is off the board or holds a tile. The board is then unchanged.
    pub fn place(&mut self, cell: Cell, tile: Tile) -> Result<(), PlaceError> {
        let index = self.size.index(cell).ok_or(PlaceError::OffBoard { cell, size: self.size })?;
        if self.cells[index].is_some() {
            return Err(PlaceError::Occupied(cell));
        }
        self.cells[index] = Some(tile);
        Ok(())
    }

    /// Slides and merges the tiles, and spawns nothing. `None` if nothing would change.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let mut after = *self;
        let gained = after.slide_lines(direction, |_, _| ());
        (after != *self).then_some(Slide { before: *self, after, direction, gained })
    }

    /// Slides in place, and returns the points gained. It calls `moved` with the old index and the
    /// new index of every tile.
    pub(crate) fn slide_lines(
        &mut self,
        direction: Direction,
        mut moved: impl FnMut(usize, usize),
    ) -> u64 {
        Line::all(self.size, direction).map(|line| line.slide(&mut self.cells, &mut moved)).sum()
    }

    /// The directions that change the board.
    pub fn legal_moves(&self) -> Directions {
        Direction::ALL.into_iter().filter(|&direction| self.slide(direction).is_some()).collect()
    }

    /// Whether no move is left. That is also true of a board with no tile.
    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.slide(direction).is_none())
    }
}

/// Why a tile cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The board has no such cell.
    #[error("{cell} is outside the {size} board")]
    OffBoard {
        /// The cell asked for.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// The cell holds a tile.
    #[error("{0} already holds a tile")]
    Occupied(Cell),
}

/// A move that changed a board, before its new tile spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    before: Board,
    after: Board,
    direction: Direction,
    gained: u64,
}

impl Slide {
    /// The board before the move.
    pub const fn before(&self) -> &Board {
        &self.before
    }

    /// The board once the tiles have slid and merged.
    pub const fn board(&self) -> Board {
        self.after
    }

    /// The direction of the move.
    pub const fn direction(&self) -> Direction {
        self.direction
    }

    /// The points gained: the sum of the tiles that merges made.
    pub const fn gained(&self) -> u64 {
        self.gained
    }

    /// Where each tile went, for every tile of the board before the move, row by row.
    ///
    /// ```
    /// use board2048::{Board, Cell, Direction, Tile};
    ///
    /// let board: Board = "0 2 2/0 0 0".parse()?;
    /// let slide = board.slide(Direction::Left).ok_or("nothing moved")?;
    /// assert!(slide.motions().all(|motion| motion.to == Cell::new(0, 0) && motion.merges));
    /// assert!(slide.merges().eq([(Cell::new(0, 0), Tile::FOUR)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn motions(&self) -> impl Iterator<Item = Motion> + Clone + use<> {
        let Self { before, after, direction, .. } = *self;
        let size = before.size;
        let mut destinations = [0; MAX_AREA];
        let mut scratch = before;
        scratch.slide_lines(direction, |from, to| destinations[from] = to);
        (0..size.area()).filter_map(move |from| {
            let tile = before.cells[from]?;
            let to = destinations[from];
            let merges = after.cells[to] != Some(tile);
            Some(Motion { tile, from: size.cell(from), to: size.cell(to), merges })
        })
    }

    /// The tiles that merges made, with their cells, row by row.
    pub fn merges(&self) -> impl Iterator<Item = (Cell, Tile)> + Clone + use<> {
        let merging = self.motions().filter(|motion| motion.merges);
        self.after.tiles().filter(move |&(cell, _)| merging.clone().any(|motion| motion.to == cell))
    }
}

/// Where one tile went in a [`Slide`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Motion {
    /// The tile, as it was before the move.
    pub tile: Tile,
    /// Where it was.
    pub from: Cell,
    /// Where it stopped, which is `from` if it did not move.
    pub to: Cell,
    /// Whether it is one of two tiles that merge on `to`.
    pub merges: bool,
}
