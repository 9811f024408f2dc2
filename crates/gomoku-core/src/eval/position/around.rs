//! The cells on the four lines through a cell.

use super::Cell;
use super::cell::{ROW_LENGTH, bits};

/// The column and row steps of the eight rays. Rays `2n` and `2n + 1` make line `n`.
pub(super) const RAY_STEPS: [(i8, i8); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// A word that describes a cell's surroundings has this many bits for each ray, and for each line.
pub(super) const RAY_BITS: u32 = 8;
pub(super) const LINE_BITS: u32 = 2 * RAY_BITS;

/// Where one cell lies from another: on which ray, and how many steps along it. It is also the
/// number of that place's bit in an [`Around`].
#[derive(Clone, Copy)]
pub(super) struct Bearing(u32);

impl Bearing {
    /// For each bearing, what to add to the centre.
    const OFFSETS: [i16; 64] = {
        let mut offsets = [0; 64];
        let mut bit = 0;
        while bit < offsets.len() {
            let bearing = Self(bit as u32);
            let (column, row) = RAY_STEPS[bearing.ray() as usize];
            let one_step = ROW_LENGTH as i16 * row as i16 + column as i16;
            offsets[bit] = one_step * (bearing.step() as i16 + 1);
            bit += 1;
        }
        offsets
    };

    /// The bearings whose bits are set in `mask`.
    #[inline(always)]
    pub(super) fn each(mask: u64) -> impl Iterator<Item = Self> {
        bits(mask).map(Self)
    }

    #[inline(always)]
    pub(super) const fn ray(self) -> u32 {
        self.0 / RAY_BITS
    }

    #[inline(always)]
    pub(super) const fn line(self) -> u32 {
        self.0 / LINE_BITS
    }

    /// 0 for a neighbour of the centre.
    #[inline(always)]
    pub(super) const fn step(self) -> u32 {
        self.0 % RAY_BITS
    }

    /// Where the centre lies from the other cell: as many steps along the opposite ray.
    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self(self.0 ^ RAY_BITS)
    }

    /// The cell that has this bearing from `centre`.
    #[inline(always)]
    pub(super) fn of(self, centre: Cell) -> Cell {
        Cell(centre.0.wrapping_add_signed(Self::OFFSETS[self.0 as usize % Self::OFFSETS.len()]))
    }
}

/// Some cells on the lines through a centre: a byte for each ray, and a bit for each step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Around {
    pub(super) centre: Cell,
    pub(super) mask: u64,
}

impl Around {
    /// Those that lie on one of the four lines.
    pub(super) fn on_line(self, line: u32) -> Self {
        Self { mask: self.mask & u64::from(u16::MAX) << (LINE_BITS * line), ..self }
    }
}

impl Iterator for Around {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let bearing = Bearing::each(self.mask).next()?;
        self.mask &= self.mask - 1;
        Some(bearing.of(self.centre))
    }
}
