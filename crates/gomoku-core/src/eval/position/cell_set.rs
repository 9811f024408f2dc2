//! Sets of cells.

use super::Cell;
use super::cell::{ROW_LENGTH, bits};

/// Any set of cells. As an iterator it gives them up in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet {
    /// A bit for each column.
    rows: [u32; ROW_LENGTH],
    /// A bit for each row that is not empty.
    used_rows: u32,
}

impl CellSet {
    /// The set whose first `height` rows have the columns that `columns` gives.
    #[inline(always)]
    pub(super) fn from_rows(height: u8, columns: impl Fn(usize) -> u32) -> Self {
        let mut set = Self::default();
        for (row, mask) in set.rows.iter_mut().enumerate().take(height.into()) {
            *mask = columns(row);
            set.used_rows |= u32::from(*mask != 0) << row;
        }
        set
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.used_rows == 0
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.iter().map(|columns| columns.count_ones() as usize).sum()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.rows[cell.row()] & cell.column_bit() != 0
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.rows[cell.row()] |= cell.column_bit();
        self.used_rows |= 1 << cell.row();
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.narrow_row(cell.row(), !cell.column_bit());
    }

    /// Keeps the cells that `other` holds too.
    pub(crate) fn intersect(&mut self, other: &Self) {
        for row in bits(self.used_rows.into()).map(|row| row as usize) {
            self.narrow_row(row, other.rows[row]);
        }
    }

    /// Keeps only the `kept` columns of a row.
    #[inline(always)]
    fn narrow_row(&mut self, row: usize, kept: u32) {
        let columns = &mut self.rows[row % ROW_LENGTH];
        *columns &= kept;
        self.used_rows &= !(u32::from(*columns == 0) << row);
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        let row = bits(self.used_rows.into()).next()? as usize;
        let columns = self.rows[row];
        self.narrow_row(row, columns.wrapping_sub(1));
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
