//! A 4×4 board in one `u64`: four bits a cell, row by row from the low end.
//!
//! Four bits end at 32768, so this is never used without a guard against larger tiles.

use crate::{Directions, Symmetry};

/// The low bit of every cell.
pub(crate) const ONES: u64 = 0x1111_1111_1111_1111;

/// The largest exponent that a cell holds, which is also the mask of the first cell.
pub(crate) const MAX_EXPONENT: u8 = 15;

/// The cells of the first and third columns.
pub(crate) const EVEN_CELLS: u64 = 0x0f0f_0f0f_0f0f_0f0f;

/// The low four bits of each exponent.
#[inline]
pub(crate) fn pack(exponents: [u8; 16]) -> u64 {
    exponents
        .iter()
        .rev()
        .fold(0, |cells, exponent| cells << 4 | u64::from(exponent & MAX_EXPONENT))
}

#[inline]
pub(crate) fn unpack(cells: u64) -> [u8; 16] {
    std::array::from_fn(|cell| (cells >> (4 * cell)) as u8 & MAX_EXPONENT)
}

/// The low bit of each cell that is zero.
#[inline(always)]
pub(crate) const fn zeros(cells: u64) -> u64 {
    let pairs = cells | cells >> 2;
    !(pairs | pairs >> 1) & ONES
}

/// The low bit of each cell that holds `exponent`.
#[cfg(feature = "ai")]
#[inline(always)]
pub(crate) const fn holding(cells: u64, exponent: u8) -> u64 {
    zeros(cells ^ (ONES * exponent as u64))
}

/// The moves that change the board: those in which some tile has an empty cell or its own
/// value ahead of it.
#[inline(always)]
pub(crate) const fn legal_moves(cells: u64) -> Directions {
    const NOT_LAST_COLUMN: u64 = 0x0111_0111_0111_0111;
    let empty = zeros(cells);
    let full = empty ^ ONES;
    let equals_right = zeros(cells ^ cells >> 4);
    let equals_below = zeros(cells ^ cells >> 16);
    let up = full >> 16 & (empty | equals_below);
    let right = full & (empty >> 4 | equals_right) & NOT_LAST_COLUMN;
    let down = full & (empty >> 16 | equals_below);
    let left = full >> 4 & (empty | equals_right) & NOT_LAST_COLUMN;
    Directions(
        (up != 0) as u8
            | ((right != 0) as u8) << 1
            | ((down != 0) as u8) << 2
            | ((left != 0) as u8) << 3,
    )
}

/// Exchanges the bits in `mask` with those `distance` above them.
#[inline(always)]
const fn exchange(cells: u64, mask: u64, distance: u32) -> u64 {
    let differing = (cells ^ cells >> distance) & mask;
    cells ^ differing ^ differing << distance
}

/// Exchanges the rows with the columns: first within each square of four cells, then the squares.
#[inline(always)]
pub(crate) const fn transposed(cells: u64) -> u64 {
    exchange(exchange(cells, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

#[inline(always)]
pub(crate) const fn flipped_top_bottom(cells: u64) -> u64 {
    exchange(cells.rotate_left(32), 0x0000_ffff_0000_ffff, 16)
}

#[inline(always)]
pub(crate) const fn rotated_half(cells: u64) -> u64 {
    exchange(cells.swap_bytes(), EVEN_CELLS, 4)
}

#[inline]
pub(crate) const fn transformed(cells: u64, symmetry: Symmetry) -> u64 {
    let cells = if symmetry.transposes() { transposed(cells) } else { cells };
    match (symmetry.then_flips_left_right(), symmetry.then_flips_top_bottom()) {
        (false, false) => cells,
        (false, true) => flipped_top_bottom(cells),
        (true, false) => flipped_top_bottom(rotated_half(cells)),
        (true, true) => rotated_half(cells),
    }
}
