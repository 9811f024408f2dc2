//! Points as array indices, and sets of them.

use crate::Point;

/// The length of an array indexed by [`Cell`].
pub(crate) const CELLS: usize = 1024;

/// A point as `32 * row + column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub(crate) u16);

/// The column and row steps of the eight rays. Rays `2n` and `2n + 1` make line `n`.
pub(super) const RAYS: [(i8, i8); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// For each bit of an [`Around`], what to add to the centre.
const OFFSETS: [i16; 64] = {
    let mut offsets = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        let (column, row) = RAYS[bit / 8];
        offsets[bit] = (32 * row as i16 + column as i16) * (bit as i16 % 8 + 1);
        bit += 1;
    }
    offsets
};

impl Cell {
    pub(super) fn at(column: u32, row: usize) -> Self {
        Self(32 * row as u16 + column as u16)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub(crate) fn point(self) -> Point {
        Point::new((self.0 % 32) as u8, (self.0 / 32) as u8).expect("a cell lies on the board")
    }

    /// The cell that bit `bit` of an [`Around`] stands for.
    #[inline(always)]
    pub(super) fn along(self, bit: u32) -> Self {
        Self(self.0.wrapping_add_signed(OFFSETS[bit as usize % 64]))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(point.column().into(), point.row().into())
    }
}

/// The places of the set bits of `word`, lowest first.
#[inline(always)]
pub(super) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}

/// Some cells on the lines through a centre: a byte for each ray, a bit for each step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Around {
    pub(super) centre: Cell,
    pub(super) mask: u64,
}

impl Iterator for Around {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let bit = bits(self.mask).next()?;
        self.mask &= self.mask - 1;
        Some(self.centre.along(bit))
    }
}

/// Any set of cells. As an iterator it gives them up in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet {
    rows: [u32; 32],
    /// A bit for each row that is not empty.
    used: u32,
}

impl CellSet {
    pub(crate) fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.index() / 32] >> (cell.0 % 32) & 1 != 0
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.rows[cell.index() / 32] |= 1 << (cell.0 % 32);
        self.used |= 1 << (cell.index() / 32);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        let row = cell.index() / 32;
        self.set_row(row, self.rows[row] & !(1 << (cell.0 % 32)));
    }

    #[inline(always)]
    pub(super) fn set_row(&mut self, row: usize, columns: u32) {
        self.rows[row % 32] = columns;
        self.used = self.used & !(1 << row) | u32::from(columns != 0) << row;
    }

    /// Keeps the cells that `other` holds too.
    pub(crate) fn intersect(&mut self, other: &Self) {
        for row in bits(self.used.into()).map(|row| row as usize) {
            self.set_row(row, self.rows[row] & other.rows[row]);
        }
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let row = bits(self.used.into()).next()? as usize;
        let columns = self.rows[row];
        self.set_row(row, columns & (columns - 1));
        Some(Cell::at(columns.trailing_zeros(), row))
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}
