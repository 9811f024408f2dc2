//! A 4×4 board as the network and its search see it.

use crate::nibbles;
use crate::{Board, Direction, Tile};

/// A board with no tile above 32768, and the sum of its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) cells: u64,
    pub(crate) sum: u32,
}

impl Position {
    /// The nearest thing to a 4×4 `board` that the network was trained on.
    ///
    /// While a tile is above 16384, the largest value that is missing is taken out of the series,
    /// which halves every tile above it. Equal tiles stay equal, and different ones different,
    /// except on a board with 14 different values from 8 up.
    pub(crate) fn lowered(board: &Board) -> Self {
        let mut exponents: [u8; 16] =
            std::array::from_fn(|cell| board.as_slice()[cell].map_or(0, Tile::exponent));
        let mut largest = board.max_tile().map_or(0, Tile::exponent);
        for missing in (3..largest).rev() {
            // 32768 fits, so for its sake alone the tiles that are in play are left as they are.
            let needed = largest > 15 || largest == 15 && missing > 7;
            if needed && !exponents.contains(&missing) {
                exponents = exponents.map(|exponent| exponent - u8::from(exponent > missing));
                largest -= 1;
            }
        }
        let mut position = Self::default();
        for (cell, exponent) in exponents.into_iter().enumerate().filter(|cell| cell.1 != 0) {
            position = position.with(1 << (4 * cell), exponent.min(15));
        }
        position
    }

    /// This position with a tile on the empty cell whose low bit is `cell`.
    #[inline(always)]
    pub(crate) const fn with(self, cell: u64, exponent: u8) -> Self {
        Self { cells: self.cells | (cell * exponent as u64), sum: self.sum + (1 << exponent) }
    }

    /// The position after a slide in each direction, and a mask of the directions that are legal.
    /// Two 32768s vanish instead of merging, which is as good to a search of a few moves.
    #[inline(always)]
    pub(crate) fn slides(self) -> ([Self; 4], u8) {
        let Self { cells, sum } = self;
        let slides = [
            Self { cells: nibbles::slide(cells, Direction::Up).0, sum },
            Self { cells: nibbles::slide(cells, Direction::Right).0, sum },
            Self { cells: nibbles::slide(cells, Direction::Down).0, sum },
            Self { cells: nibbles::slide(cells, Direction::Left).0, sum },
        ];
        (slides, nibbles::legal_moves(cells))
    }

    /// A mask with a bit for each exponent on the board.
    #[inline(always)]
    pub(crate) fn exponents(self) -> u16 {
        static PAIRS: [u16; 256] = {
            let (mut pairs, mut byte) = ([0; 256], 0);
            while byte < 256 {
                pairs[byte] = 1 << (byte % 16) | 1 << (byte / 16);
                byte += 1;
            }
            pairs
        };
        let mut exponents = 0;
        for byte in self.cells.to_le_bytes() {
            exponents |= PAIRS[usize::from(byte)];
        }
        exponents
    }
}
