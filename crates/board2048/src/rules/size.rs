//! The shape of a board, and places on it.

use std::fmt;
use std::str::FromStr;

use crate::support::text::excerpt;

/// A place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Counted from 0 at the top.
    pub row: u8,
    /// Counted from 0 at the left.
    pub column: u8,
}

impl Cell {
    /// The cell in `row` and `column`, both counted from 0 at the top left.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// The rows and columns of a board, each from 2 to 8. Written rows first, as in `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// The shortest side of a board.
    pub const MIN_SIDE: u8 = 2;
    /// The longest side of a board.
    pub const MAX_SIDE: u8 = 8;
    /// The original game's 4×4.
    pub const STANDARD: Self = Self { rows: 4, columns: 4 };

    /// A size of `rows` by `columns`.
    ///
    /// # Errors
    /// If a side is not from 2 to 8.
    pub fn new(rows: u8, columns: u8) -> Result<Self, SizeError> {
        if [rows, columns].iter().all(|side| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(side)) {
            Ok(Self { rows, columns })
        } else {
            Err(SizeError(format!("{rows}x{columns}")))
        }
    }

    /// The height of the board.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// The width of the board.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    /// Every cell, row by row from the top left.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// This size with its rows and columns exchanged.
    pub(crate) const fn transposed(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index as u8 / self.columns, index as u8 % self.columns)
    }

    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.column < self.columns)
            .then(|| usize::from(cell.row * self.columns + cell.column))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// No board has that [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a board size: expected rows and columns from 2 to 8, as in 4x4")]
pub struct SizeError(String);

impl FromStr for Size {
    type Err = SizeError;

    /// Reads `ROWSxCOLUMNS`, or one number for a square.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Self::new(rows, columns),
            _ => Err(SizeError(excerpt(text))),
        }
    }
}
