//! A board as text.

use std::fmt;
use std::str::FromStr;

use crate::support::text::trimmed;
use crate::{Board, ParseTileError, Size, SizeError, Tile};

/// The length of the longest text that is read as a board.
pub(crate) const MAX_BYTES: usize = 4096;

impl Board {
    fn rows(&self) -> impl Iterator<Item = &[Option<Tile>]> {
        self.as_slice().chunks(self.size().columns().into())
    }

    fn join(&self, rows: &str, cells: &str, cell: impl Fn(Option<Tile>) -> String) -> String {
        let row = |row: &[_]| row.iter().copied().map(&cell).collect::<Vec<_>>().join(cells);
        self.rows().map(row).collect::<Vec<_>>().join(rows)
    }

    /// The board on one line, with `separator` between the cells of a row.
    pub(crate) fn one_line(&self, separator: &str) -> String {
        self.join("/", separator, |tile| tile.map_or(0, Tile::value).to_string())
    }

    fn diagram(&self) -> String {
        let label = |tile: Option<Tile>| tile.map_or(".".to_owned(), |tile| tile.to_string());
        let width = label(self.max_tile()).len();
        self.join("\n", " ", |tile| format!("{:>width$}", label(tile)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if f.alternate() { self.diagram() } else { self.one_line(" ") })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Why text is not a [`Board`]. Rows are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text is longer than any board's.
    #[error("a board takes at most {MAX_BYTES} bytes, and this text has {0}")]
    TooLong(usize),
    /// A cell is neither empty nor a tile.
    #[error("row {row}: {cause}")]
    Tile {
        /// The row of the cell.
        row: usize,
        /// What the cell holds.
        cause: ParseTileError,
    },
    /// The rows differ in length.
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    Ragged {
        /// The first row that differs.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// There are too few or too many rows or columns.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl FromStr for Board {
    type Err = ParseBoardError;

    /// Reads at most 4,096 bytes. Rows are separated by `/` or line breaks, cells by spaces, commas
    /// or semicolons, and an empty cell is `0` or `.`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > MAX_BYTES {
            return Err(ParseBoardError::TooLong(text.len()));
        }
        let lines = trimmed(text).split(['/', '\n', '\r']).filter(|line| !line.trim().is_empty());
        let mut tiles = Vec::new();
        let mut rows = 0;
        let mut columns = 0;
        for line in lines {
            rows += 1;
            let row =
                parse_row(line).map_err(|cause| ParseBoardError::Tile { row: rows, cause })?;
            if rows > 1 && row.len() != columns {
                return Err(ParseBoardError::Ragged {
                    row: rows,
                    found: row.len(),
                    expected: columns,
                });
            }
            columns = row.len();
            tiles.extend(row);
        }
        let size: Size = format!("{rows}x{columns}").parse()?;
        let mut board = Self::empty(size);
        board.as_mut_slice().copy_from_slice(&tiles);
        Ok(board)
    }
}

fn parse_row(line: &str) -> Result<Vec<Option<Tile>>, ParseTileError> {
    const SEPARATORS: [char; 2] = [',', ';'];
    let cell = |word: &str| match word.trim() {
        "0" | "." => Ok(None),
        word => word.parse().map(Some),
    };
    // Nothing between two commas is an error: to skip it would shift the cells that follow.
    if line.contains(SEPARATORS) {
        line.split(SEPARATORS).map(cell).collect()
    } else {
        line.split_whitespace().map(cell).collect()
    }
}
