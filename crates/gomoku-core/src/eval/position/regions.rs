//! Sets of cells that are found a whole row at a time.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use super::cell::ROW_LENGTH;
use super::incremental::MARGIN;
use super::{CELLS, CellSet, Position};
use crate::Colour;
use crate::eval::pattern::Threats;
use crate::support::mix::mix;

/// The threats are hashed a word at a time, each word times an odd factor of its own.
const CELLS_PER_WORD: usize = size_of::<u64>();
const WORD_FACTORS: [u64; CELLS / CELLS_PER_WORD] = {
    let mut factors = [0; _];
    let mut word = 0;
    while word < factors.len() {
        factors[word] = mix(word as u64) | 1;
        word += 1;
    }
    factors
};

/// The columns that lie `steps` to the left or the right of one of `columns`.
fn beside(columns: u32, steps: u32) -> u32 {
    columns << steps | columns >> steps
}

impl Position {
    /// The cells on which a stone of `colour` would make any of the `threats`.
    pub(crate) fn cells_with(&self, colour: Colour, threats: Threats) -> CellSet {
        let (rows, _) = self.threats[colour as usize].as_chunks::<ROW_LENGTH>();
        dispatch!(self.backend().level(), simd => CellSet::from_rows(
            self.rules().size(),
            #[inline(always)]
            |row| {
                let made = u8x32::load_array_ref(simd, &rows[row]) & threats.bits();
                !made.simd_eq(0).to_bitmask() as u32
            },
        ))
    }

    /// A number that is the same wherever the same cells give `colour` the same of these `threats`.
    pub(crate) fn hash_of(&self, colour: Colour, threats: Threats) -> u64 {
        let wanted = u64::from_le_bytes([threats.bits(); CELLS_PER_WORD]);
        let rows = &self.threats[colour as usize][..usize::from(self.rules().size()) * ROW_LENGTH];
        dispatch!(self.backend().level(), _simd => {
            let mut hash = 0_u64;
            for (&cells, &factor) in rows.as_chunks().0.iter().zip(&WORD_FACTORS) {
                hash = hash.wrapping_add((u64::from_le_bytes(cells) & wanted).wrapping_mul(factor));
            }
            hash
        })
    }

    pub(crate) fn empty_cells(&self) -> CellSet {
        self.empty_among(|_| u32::MAX)
    }

    /// The empty cells within two steps of a stone, or three along a line.
    pub(crate) fn nearby_cells(&self) -> CellSet {
        self.empty_among(|[below_3, below_2, below_1, level, above_1, above_2, above_3]| {
            let within_two_rows = below_2 | below_1 | level | above_1 | above_2;
            let square = within_two_rows | beside(within_two_rows, 1) | beside(within_two_rows, 2);
            let three_rows_away = below_3 | above_3;
            square | three_rows_away | beside(three_rows_away | level, 3)
        })
    }

    /// The empty cells next to a stone.
    pub(crate) fn touching_cells(&self) -> CellSet {
        self.empty_among(|[_, _, below, level, above, _, _]| {
            let band = below | level | above;
            band | beside(band, 1)
        })
    }

    /// `columns` is given the stones of the seven rows around each row, and picks from that row.
    fn empty_among(&self, columns: impl Fn([u32; 2 * MARGIN + 1]) -> u32) -> CellSet {
        let size = self.rules().size();
        let on_board = (1 << size) - 1;
        CellSet::from_rows(size, |row| {
            let stones = std::array::from_fn(|offset| self.occupied[(row + offset) % ROW_LENGTH]);
            columns(stones) & !stones[MARGIN] & on_board
        })
    }
}
