//! The rule of 2048: how one line slides, and which cells form the lines of a move.

use crate::{Direction, Size, Tile};

/// The cells of one row or column, numbered from the wall that the tiles move towards.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    start: isize,
    step: isize,
    length: isize,
}

impl Line {
    /// The lines of a move on a board that is stored row by row.
    pub(crate) fn all(size: Size, direction: Direction) -> impl Iterator<Item = Self> {
        let rows = isize::from(size.rows());
        let columns = isize::from(size.columns());
        let first = match direction {
            Direction::Up => Self { start: 0, step: columns, length: rows },
            Direction::Right => Self { start: columns - 1, step: -1, length: columns },
            Direction::Down => Self { start: (rows - 1) * columns, step: -columns, length: rows },
            Direction::Left => Self { start: 0, step: 1, length: columns },
        };
        let count = if direction.is_vertical() { columns } else { rows };
        let spacing = if direction.is_vertical() { 1 } else { columns };
        (0..count).map(move |line| Self { start: first.start + line * spacing, ..first })
    }

    /// The board's index of the cell that is `place` cells from the wall.
    fn cell(self, place: isize) -> usize {
        (self.start + place * self.step) as usize
    }

    #[cfg(feature = "ai")]
    pub(crate) fn cells(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |place| self.cell(place))
    }

    /// Slides the line in place and returns the points gained.
    /// Calls `moved` with the old cell and the new cell of every tile.
    pub(crate) fn slide(
        self,
        cells: &mut [Option<Tile>],
        mut moved: impl FnMut(usize, usize),
    ) -> u64 {
        let mut gained = 0;
        // Every place before `write` is settled. The place itself is empty, or holds a tile that
        // has not merged.
        let mut write = 0;
        for read in 0..self.length {
            let from = self.cell(read);
            let Some(tile) = cells[from].take() else { continue };
            let waiting = cells[self.cell(write)];
            if let Some(merged) = tile.doubled().filter(|_| waiting == Some(tile)) {
                cells[self.cell(write)] = Some(merged);
                moved(from, self.cell(write));
                gained += merged.value();
                write += 1;
            } else {
                write += isize::from(waiting.is_some());
                cells[self.cell(write)] = Some(tile);
                moved(from, self.cell(write));
            }
        }
        gained
    }
}
