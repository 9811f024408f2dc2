//! The rules on as many boards as a vector has bytes, with no table larger than a register.

use fearless_simd::prelude::*;

use super::row;
use crate::Direction;
use crate::support::vectors::{Numbers, is_zero, load_bytes, look_up, store_bytes};

/// The games of a block, which are as many as the widest vector has bytes.
pub(super) const LANES: usize = 64;

/// For each cell, row by row, its exponent in each game of a block.
pub(super) type Cells = [[u8; LANES]; 16];

/// The first lane of each vector of a block.
#[inline(always)]
pub(super) fn vector_starts<S: Simd>(_: S) -> impl Iterator<Item = usize> {
    (0..LANES / S::u8s::LEN).map(|vector| vector * S::u8s::LEN)
}

/// A vector for each cell, row by row, which holds that cell's exponent on each board.
#[derive(Clone, Copy)]
pub(super) struct Grid<S: Simd> {
    simd: S,
    cells: [S::u8s; 16],
}

/// The empty cells of a [`Grid`].
pub(super) struct EmptyCells<S: Simd> {
    /// Each empty cell's number among them, from 1. A cell with a tile has 0.
    numbers: [S::u8s; 16],
    pub(super) counts: S::u8s,
}

impl<S: Simd> Grid<S> {
    /// The boards from lane `first` on.
    #[inline(always)]
    pub(super) fn load(simd: S, block: &Cells, first: usize) -> Self {
        let mut cells = [S::u8s::splat(simd, 0); 16];
        for (cell, lanes) in cells.iter_mut().zip(block) {
            *cell = load_bytes(simd, &lanes[first..]);
        }
        Self { simd, cells }
    }

    #[inline(always)]
    pub(super) fn store(&self, block: &mut Cells, first: usize) {
        for (&cell, lanes) in self.cells.iter().zip(block) {
            store_bytes(self.simd, cell, &mut lanes[first..]);
        }
    }

    /// Slides each board in its own direction, and returns the points gained.
    #[inline(always)]
    pub(super) fn slide(&mut self, directions: S::u8s) -> Numbers<S> {
        let mut merges = [[S::u8s::splat(self.simd, 0); 2]; 4];
        self.face_left(directions);
        let (rows, _) = self.cells.as_chunks_mut::<4>();
        for (row, merges) in rows.iter_mut().zip(&mut merges) {
            *merges = row::slide_left(self.simd, row);
        }
        self.face_left(directions);
        row::points(self.simd, &merges)
    }

    /// Turns each board so that its move is to the left, or turns it back. Up is a transposition,
    /// right is half a turn, and down is both.
    #[inline(always)]
    fn face_left(&mut self, directions: S::u8s) {
        let up = directions.simd_eq(Direction::Up as u8);
        let right = directions.simd_eq(Direction::Right as u8);
        let down = directions.simd_eq(Direction::Down as u8);
        let transposing = up | down;
        let turning = right | down;

        // A transposition leaves the falling diagonal alone. On the rising one, it does what half
        // a turn does, so that the two together do nothing.
        self.exchange([(0, 15), (5, 10)], turning);
        self.exchange([(3, 12), (6, 9)], up | right);
        self.exchange([(1, 4), (11, 14)], transposing);
        self.exchange([(1, 14), (4, 11)], turning);
        self.exchange([(2, 8), (7, 13)], transposing);
        self.exchange([(2, 13), (7, 8)], turning);
    }

    /// Exchanges each of `pairs` of cells on the `chosen` boards.
    #[inline(always)]
    fn exchange(&mut self, pairs: [(usize, usize); 2], chosen: S::mask8s) {
        for (a, b) in pairs {
            let old_a = self.cells[a];
            self.cells[a] = chosen.select(self.cells[b], old_a);
            self.cells[b] = chosen.select(old_a, self.cells[b]);
        }
    }

    #[inline(always)]
    pub(super) fn empty_cells(&self) -> EmptyCells<S> {
        let nothing = S::u8s::splat(self.simd, 0);
        let mut numbers = [nothing; 16];
        let mut counts = nothing;
        for (number, &cell) in numbers.iter_mut().zip(&self.cells) {
            let empty = is_zero(self.simd, cell);
            counts = empty.select(counts + 1_u8, counts);
            *number = empty.select(counts, nothing);
        }
        EmptyCells { numbers, counts }
    }

    /// Puts each of `tiles` on the empty cell that has `ranks` empty cells before it.
    #[inline(always)]
    pub(super) fn spawn(&mut self, empty: &EmptyCells<S>, ranks: S::u8s, tiles: S::u8s) {
        let chosen = ranks + 1_u8;
        for (cell, number) in self.cells.iter_mut().zip(&empty.numbers) {
            *cell = number.simd_eq(chosen).select(*cell | tiles, *cell);
        }
    }

    /// For each board, a mask with bit `direction as u8` set for each legal move.
    #[inline(always)]
    pub(super) fn legal_moves(&self) -> S::u8s {
        self.moves_into_gaps() | self.moves_that_merge()
    }

    #[inline(always)]
    fn moves_into_gaps(&self) -> S::u8s {
        let simd = self.simd;
        let nothing = S::u8s::splat(simd, 0);

        // For each row, a bit for each of its empty cells.
        let mut gaps = [nothing; 4];
        let mut legal = nothing;
        for (gaps, row) in gaps.iter_mut().zip(self.cells.as_chunks::<4>().0) {
            for (column, &cell) in row.iter().enumerate() {
                *gaps = is_zero(simd, cell).select(*gaps + (1_u8 << column), *gaps);
            }
            legal |= look_up(simd, SIDEWAYS_MOVES, *gaps);
        }

        let [first, second, third, fourth] = gaps;
        let above_a_tile = first & !second | second & !third | third & !fourth;
        let below_a_tile = second & !first | third & !second | fourth & !third;
        legal
            | look_up(simd, const { unless_none(Direction::Up) }, above_a_tile)
            | look_up(simd, const { unless_none(Direction::Down) }, below_a_tile)
    }

    #[inline(always)]
    fn moves_that_merge(&self) -> S::u8s {
        let simd = self.simd;

        // Neighbours are on unlike squares of a chessboard. On one colour an empty cell becomes
        // 255, so that two empty cells are not a pair.
        let mut cells = self.cells;
        for index in [0, 2, 5, 7, 8, 10, 13, 15] {
            let marked = S::u8s::splat(simd, u8::MAX);
            cells[index] = is_zero(simd, cells[index]).select(marked, cells[index]);
        }

        let mut no_pair_across = S::mask8s::splat(simd, true);
        let mut no_pair_down = no_pair_across;
        for line in 0..4 {
            for place in 0..3 {
                no_pair_across &= cells[4 * line + place].simd_ne(cells[4 * line + place + 1]);
                no_pair_down &= cells[4 * place + line].simd_ne(cells[4 * place + line + 4]);
            }
        }
        let nothing = S::u8s::splat(simd, 0);
        let sideways = S::u8s::splat(simd, bit(Direction::Left) | bit(Direction::Right));
        let vertical = S::u8s::splat(simd, bit(Direction::Up) | bit(Direction::Down));
        no_pair_across.select(nothing, sideways) | no_pair_down.select(nothing, vertical)
    }

    /// Writes the boards one after another, from the start of `boards`.
    #[inline(always)]
    pub(super) fn write_boards(&self, boards: &mut [[u8; 16]]) {
        // A perfect shuffle rotates the bits of each byte's position by one. After four, the bits
        // that give the cell have gone from the top to the bottom.
        let mut vectors = self.cells;
        for _ in 0..4 {
            let old = vectors;
            for pair in 0..8 {
                (vectors[2 * pair], vectors[2 * pair + 1]) = old[pair].interleave(old[pair + 8]);
            }
        }
        let bytes = boards[..S::u8s::LEN].as_flattened_mut();
        for (index, &vector) in vectors.iter().enumerate() {
            store_bytes(self.simd, vector, &mut bytes[index * S::u8s::LEN..]);
        }
    }
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// A table that gives `direction` for any set of cells but the empty one.
const fn unless_none(direction: Direction) -> [u8; 16] {
    let mut table = [bit(direction); 16];
    table[0] = 0;
    table
}

/// By a row's empty cells, the ways that some tile of it can slide.
const SIDEWAYS_MOVES: [u8; 16] = {
    let mut table = [0; 16];
    let mut gaps = 0;
    while gaps < 16 {
        let tiles = gaps ^ 0b1111;
        if gaps & tiles >> 1 != 0 {
            table[gaps] |= bit(Direction::Left);
        }
        if tiles & gaps >> 1 != 0 {
            table[gaps] |= bit(Direction::Right);
        }
        gaps += 1;
    }
    table
};
