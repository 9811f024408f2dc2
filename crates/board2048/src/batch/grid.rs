//! The rules on 32 boards at once, with no branch and no table larger than a register.

use crate::Direction;
use crate::simd::{LANES, Vector};

/// A vector for each cell, row by row, holding that cell's exponent on each of 32 boards.
pub(super) struct Grid<V>(pub(super) [V; 16]);

/// The exponents of the tiles that merged in pairs, or 0. A move makes at most eight merges.
pub(super) type Merges<V> = [V; 8];

impl<V: Vector> Grid<V> {
    #[inline(always)]
    pub(super) fn load(cells: &[[u8; LANES]; 16]) -> Self {
        let mut grid = [V::splat(0); 16];
        for (vector, cell) in grid.iter_mut().zip(cells) {
            *vector = V::new(*cell);
        }
        Self(grid)
    }

    #[inline(always)]
    pub(super) fn store(&self, cells: &mut [[u8; LANES]; 16]) {
        for (vector, cell) in self.0.iter().zip(cells) {
            *cell = vector.bytes();
        }
    }

    /// Slides each board in its own direction, by turning it so that the move is to the left.
    #[inline(always)]
    pub(super) fn slide(&mut self, directions: V) -> Merges<V> {
        let down = directions.equals(V::splat(Direction::Down as u8));
        let vertical = down | directions.equals(V::splat(Direction::Up as u8));
        let mirrored = down | directions.equals(V::splat(Direction::Right as u8));
        let mut merges = [V::splat(0); 8];
        self.transpose(vertical);
        let (rows, _) = self.0.as_chunks_mut::<4>();
        for (row, merges) in rows.iter_mut().zip(merges.as_chunks_mut().0) {
            mirror(row, mirrored);
            *merges = slide_left(row);
            mirror(row, mirrored);
        }
        self.transpose(vertical);
        merges
    }

    #[inline(always)]
    fn transpose(&mut self, mask: V) {
        for (a, b) in [(1, 4), (2, 8), (3, 12), (6, 9), (7, 13), (11, 14)] {
            swap(&mut self.0, a, b, mask);
        }
    }

    #[inline(always)]
    pub(super) fn empty_counts(&self) -> V {
        let mut counts = V::splat(0);
        for cell in self.0 {
            counts = counts.sub(cell.is_zero());
        }
        counts
    }

    /// Puts each of `tiles` on the empty cell that has `ranks` empty cells before it.
    #[inline(always)]
    pub(super) fn spawn(&mut self, mut ranks: V, tiles: V) {
        for cell in &mut self.0 {
            let here = (*cell | ranks).is_zero();
            ranks = ranks.add(cell.is_zero());
            *cell = here.select(tiles, *cell);
        }
    }

    /// For each board, a mask with bit `direction as u8` set for each legal move.
    #[inline(always)]
    pub(super) fn legal_moves(&self) -> V {
        self.moves_along(1, 4, [Direction::Left, Direction::Right])
            | self.moves_along(4, 1, [Direction::Up, Direction::Down])
    }

    /// The legal moves towards the first cell of each line, and towards the last.
    #[inline(always)]
    fn moves_along(&self, step: usize, next_line: usize, directions: [Direction; 2]) -> V {
        let [backwards, forwards] = [1 << directions[0] as u8, 1 << directions[1] as u8];
        let (b, f, both) = (backwards, forwards, backwards | forwards);
        // By a line's empty cells, the first as the highest bit: the ways that a tile can slide.
        let slides =
            V::twice([0, f, both, f, both, both, both, f, b, both, both, both, b, both, b, 0]);
        let [mut legal, mut merging] = [V::splat(0); 2];
        for line in 0..4 {
            let cell = |place: usize| self.0[line * next_line + place * step];
            let (a, b, c, d) = (cell(0), cell(1), cell(2), cell(3));
            let mut empty = a.is_zero() & V::splat(1);
            for cell in [b, c, d] {
                empty = empty.add(empty).sub(cell.is_zero());
            }
            legal = legal | slides.lookup(empty);
            // An empty cell turns into 255 here, and so equals no neighbour.
            let (a, c) = (a | a.is_zero(), c | c.is_zero());
            merging = merging | a.equals(b) | b.equals(c) | c.equals(d);
        }
        legal | merging & V::splat(both)
    }

    /// Writes the 32 boards one after another.
    #[inline(always)]
    pub(super) fn write_boards(&self, boards: &mut [[u8; 16]; LANES]) {
        // Four perfect shuffles transpose a square of 16×16 bytes, and each half is one.
        let mut vectors = self.0;
        for _ in 0..4 {
            let old = vectors;
            for pair in 0..8 {
                [vectors[2 * pair], vectors[2 * pair + 1]] = old[pair].zip(old[pair + 8]);
            }
        }
        for (lane, vector) in vectors.iter().enumerate() {
            let bytes = vector.bytes();
            boards[lane].copy_from_slice(&bytes[..16]);
            boards[lane + 16].copy_from_slice(&bytes[16..]);
        }
    }
}

#[inline(always)]
fn swap<V: Vector>(cells: &mut [V], a: usize, b: usize, mask: V) {
    (cells[a], cells[b]) = (mask.select(cells[b], cells[a]), mask.select(cells[a], cells[b]));
}

#[inline(always)]
fn mirror<V: Vector>(row: &mut [V; 4], mask: V) {
    swap(row, 0, 3, mask);
    swap(row, 1, 2, mask);
}

/// Where `mask` is set, drops the cell at `place` and moves up those behind it.
#[inline(always)]
fn close<V: Vector>(row: &mut [V; 4], place: usize, mask: V) {
    for place in place..3 {
        row[place] = mask.select(row[place + 1], row[place]);
    }
    row[3] = row[3].without(mask);
}

#[inline(always)]
fn slide_left<V: Vector>(row: &mut [V; 4]) -> [V; 2] {
    close(row, 2, row[2].is_zero());
    close(row, 1, row[1].is_zero());
    close(row, 0, row[0].is_zero());
    let [first, second, third] = [merge(row, 0), merge(row, 1), merge(row, 2)];
    // A merge in the third place rules out any other in the row.
    [first | third, second]
}

#[inline(always)]
fn merge<V: Vector>(row: &mut [V; 4], place: usize) -> V {
    let pair = row[place].equals(row[place + 1]).without(row[place].is_zero());
    let merged = row[place] & pair;
    row[place] = row[place].sub(pair);
    close(row, place + 1, pair);
    merged
}

/// Sets `points` to what `merges` gain on each board.
#[inline(always)]
pub(super) fn count_points<V: Vector>(merges: &Merges<V>, points: &mut [u32; LANES]) {
    // Five exponents to a table, so that the sum of eight merges fits a byte.
    let fours = V::twice([0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let hundreds = V::twice([0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0]);
    let tabled = V::splat(10);
    let (mut low, mut high, mut largest) = (V::splat(0), V::splat(0), tabled);
    for &merged in merges {
        low = low.add(fours.lookup(merged));
        high = high.add(hundreds.lookup(merged));
        largest = largest.max(merged);
    }
    if largest.equals(tabled).bits() == u32::MAX {
        let (low, high) = (low.widen(), high.widen());
        for lane in 0..LANES {
            points[lane] = 4 * low[lane] + 128 * high[lane];
        }
    } else {
        *points = [0; LANES];
        for merged in merges {
            for (points, exponent) in points.iter_mut().zip(merged.bytes()) {
                *points += 2 << exponent & !2;
            }
        }
    }
}
