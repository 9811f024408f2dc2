//! Points as array indices.

use crate::Point;

/// The distance between two rows of cells. It is a power of two, and wider than any board.
pub(super) const ROW_LENGTH: usize = 32;
/// The length of an array that is indexed by [`Cell`].
pub(crate) const CELLS: usize = ROW_LENGTH * ROW_LENGTH;

/// A point as one number, `ROW_LENGTH * row + column`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(pub(crate) u16);

impl Cell {
    /// The bits that a cell takes when it is packed into a word.
    pub(crate) const BITS: u32 = CELLS.ilog2();

    #[inline(always)]
    pub(super) fn at(column: u32, row: usize) -> Self {
        Self((ROW_LENGTH * row) as u16 + column as u16)
    }

    /// The remainder changes nothing, but spares the arrays their bounds checks.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    #[inline(always)]
    pub(crate) fn column(self) -> usize {
        self.index() % ROW_LENGTH
    }

    #[inline(always)]
    pub(crate) fn row(self) -> usize {
        self.index() / ROW_LENGTH
    }

    /// The rows or the columns between two cells, whichever are more.
    #[inline(always)]
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    /// The cell's bit in a mask of its row.
    #[inline(always)]
    pub(super) fn column_bit(self) -> u32 {
        1 << self.column()
    }

    pub(crate) fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8).expect("a cell lies on the board")
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::at(point.column().into(), point.row().into())
    }
}

/// The places of the set bits of `word`, lowest first.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
