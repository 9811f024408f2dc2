//! A 4×4 board as the network and its search see it.

use crate::fast::nibbles::{self, MAX_EXPONENT};
use crate::fast::slide_table::slide;
use crate::{Direction, Directions};

/// Lowering never takes out a value below 8, since 2s and 4s go on spawning.
const LEAST_REMOVABLE_EXPONENT: u8 = 3;
/// 32768 fits a cell, so for its sake alone the tiles up to 128, which are in play, stay as they are.
const LARGEST_EXPONENT_IN_PLAY: u8 = 7;

/// A board with no tile above 32768, and the sum of its tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) cells: u64,
    pub(crate) sum: u32,
}

impl Position {
    /// The nearest thing to a board of `exponents` that the network was trained on.
    ///
    /// While a tile is above 16384, the largest value that is missing is taken out of the series,
    /// which halves every tile above it. Equal tiles stay equal, and different ones different,
    /// except on a board with 14 different values from 8 up.
    pub(crate) fn lowered(mut exponents: [u8; 16]) -> Self {
        let mut largest = exponents.into_iter().max().unwrap_or(0);
        for missing in (LEAST_REMOVABLE_EXPONENT..largest).rev() {
            let is_needed = largest > MAX_EXPONENT
                || largest == MAX_EXPONENT && missing > LARGEST_EXPONENT_IN_PLAY;
            if !is_needed {
                break;
            }
            if !exponents.contains(&missing) {
                exponents = exponents.map(|exponent| exponent - u8::from(exponent > missing));
                largest -= 1;
            }
        }
        let exponents = exponents.map(|exponent| exponent.min(MAX_EXPONENT));
        // The mask takes away the 1 that an empty cell would count for.
        let sum = exponents.iter().map(|&exponent| 1 << exponent & !1).sum();
        Self { cells: nibbles::pack(exponents), sum }
    }

    /// This position with a tile on the empty cell whose low bit is `cell`.
    #[inline(always)]
    pub(crate) const fn with(self, cell: u64, exponent: u8) -> Self {
        Self { cells: self.cells | (cell * exponent as u64), sum: self.sum + (1 << exponent) }
    }

    /// The afterstate of each direction, and the directions that are legal.
    /// Two 32768s vanish instead of merging, which is as good to a search of a few moves.
    #[inline(always)]
    pub(crate) fn afterstates(self) -> ([Self; 4], Directions) {
        let Self { cells, sum } = self;
        let afterstates = [
            Self { cells: slide(cells, Direction::Up).0, sum },
            Self { cells: slide(cells, Direction::Right).0, sum },
            Self { cells: slide(cells, Direction::Down).0, sum },
            Self { cells: slide(cells, Direction::Left).0, sum },
        ];
        (afterstates, nibbles::legal_moves(cells))
    }

    /// A mask with a bit for each exponent on the board.
    #[inline(always)]
    pub(crate) fn exponents(self) -> u16 {
        static PAIRS: [u16; 256] = {
            let mut pairs = [0; 256];
            let mut byte = 0;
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
