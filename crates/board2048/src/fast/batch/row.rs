//! The rule of sliding and merging, on one row of many boards, with no branch.

use fearless_simd::prelude::*;

use crate::support::vectors::{Numbers, is_zero, look_up, widen};

/// The exponents of the tiles that merged in pairs, or 0. A row makes at most two merges.
pub(super) type Merges<S> = [<S as Simd>::u8s; 2];

/// Slides and merges a row towards its first cell.
#[inline(always)]
pub(super) fn slide_left<S: Simd>(simd: S, row: &mut [S::u8s; 4]) -> Merges<S> {
    close_gap(simd, row, 2);
    close_gap(simd, row, 1);
    close_gap(simd, row, 0);
    merge(simd, row)
}

/// Where the cell at `place` is empty, moves up the cells behind it.
#[inline(always)]
fn close_gap<S: Simd>(simd: S, row: &mut [S::u8s; 4], place: usize) {
    let nothing = S::u8s::splat(simd, 0);
    let gap = is_zero(simd, row[place]);
    for place in place..3 {
        row[place] = gap.select(row[place + 1], row[place]);
    }
    row[3] = gap.select(nothing, row[3]);
}

/// Merges the pairs of a row that has no gap. Two empty cells count as a pair too, which does no
/// harm: they are at the end of the row, and make an empty cell.
#[inline(always)]
fn merge<S: Simd>(simd: S, row: &mut [S::u8s; 4]) -> Merges<S> {
    let nothing = S::u8s::splat(simd, 0);
    let one = S::u8s::splat(simd, 1);
    let [a, b, c, d] = *row;

    // Pairs form from the wall, and a cell belongs to one at most.
    let front_pair = a.simd_eq(b);
    let middle_pair = b.simd_eq(c) & !front_pair;
    let back_pair = c.simd_eq(d) & !middle_pair;
    let front = front_pair.select(a, nothing);
    let middle = middle_pair.select(b, nothing);
    let back = back_pair.select(c, nothing);

    // The first tile of a pair doubles, and the cells behind close up over the second.
    let a = a + front.min(one);
    let b = b + middle.min(one);
    let c = c + back.min(one);
    let d = d ^ back;
    let closes_up = front_pair | middle_pair;
    *row = [a, front_pair.select(c, b), closes_up.select(d, c), closes_up.select(nothing, d)];
    [front | middle, back]
}

/// The points that the merges of four rows gain on each board.
#[inline(always)]
pub(super) fn points<S: Simd>(simd: S, merges: &[Merges<S>; 4]) -> Numbers<S> {
    // Nearly every move gains under 1,020 points, so that a quarter of them fits a byte.
    const TOO_MANY: u8 = u8::MAX;
    const FIRST_TOO_LARGE: u8 = 9;
    const QUARTERS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, TOO_MANY, 0, 0, 0, 0, 0, 0];

    let mut quarters = S::u8s::splat(simd, 0);
    for merged in merges.as_flattened() {
        quarters = quarters.saturating_add(look_up(simd, QUARTERS, merged.min(FIRST_TOO_LARGE)));
    }
    if quarters.simd_eq(TOO_MANY).any_true() {
        std::hint::cold_path();
        return large_points(simd, merges);
    }
    let mut points = widen(simd, quarters);
    for points in &mut points {
        *points <<= 2_u32;
    }
    points
}

#[inline(always)]
fn large_points<S: Simd>(simd: S, merges: &[Merges<S>; 4]) -> Numbers<S> {
    let two = S::u32s::splat(simd, 2);
    let mut points = [S::u32s::splat(simd, 0); 4];
    for &merged in merges.as_flattened() {
        for (points, exponents) in points.iter_mut().zip(widen(simd, merged)) {
            // The exponent 0, which is no merge, would give 2 points.
            *points += two << exponents & !two;
        }
    }
    points
}
