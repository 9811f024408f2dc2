//! Which weights a position reads.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32};

use crate::fast::nibbles::{EVEN_CELLS, MAX_EXPONENT};
use crate::network::position::Position;
use crate::{ShapeError, Size, Symmetry, Tile};

pub(crate) const SYMMETRIES: usize = Symmetry::ALL.len();
const MAX_CELLS: usize = 6;
const CELLS: u8 = 16;
/// Tiles up to 16 always have a symbol of their own, which keeps the table of alphabets small.
const LEAST_EXACT_EXPONENT: u8 = 4;

/// Features are found for this many tuples at once, each in every symmetry.
pub(crate) const GROUP_TUPLES: usize = 4;
pub(crate) const LANES: usize = GROUP_TUPLES * SYMMETRIES;

/// The order in which a tuple's images are read. Training sums floats in it.
const IMAGES: [Symmetry; SYMMETRIES] = {
    use Symmetry::*;
    [
        Identity,
        FlipLeftRight,
        FlipTopBottom,
        RotateHalf,
        FlipFalling,
        RotateLeft,
        RotateRight,
        FlipRising,
    ]
};

/// The index of each weight that a position reads, in groups of four tuples.
pub(crate) type Features = [[u32; LANES]; Shape::MAX_TUPLES / GROUP_TUPLES];

/// The layout of an n-tuple network: its tuples of cells, and the symbols that stand for tiles.
///
/// A tuple has a weight for each way to fill its cells with symbols, and is read in all eight
/// symmetries of the board. Small tiles have a symbol each. Larger ones are named by their rank
/// among the large tiles of the board, the smallest first, and the last symbol stands for all the
/// rest. What is learnt beside a 512 thus holds beside a 16384, and the tables stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(crate) tuples: Vec<Vec<u8>>,
    pub(crate) exact: u8,
    pub(crate) symbols: u8,
    /// For each set of large exponents, the symbol of every exponent.
    alphabets: Vec<[u8; 16]>,
    /// Each symbol times the number of symbols.
    multiples: [u8; 16],
    groups: Vec<Group>,
}

/// Four tuples in eight symmetries, one to a lane.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    /// For each digit of an index, where its cell's symbol is found.
    cells: [[u8; LANES]; MAX_CELLS],
    /// For each digit, all ones if the tuple is long enough to have it.
    masks: [[u8; LANES]; MAX_CELLS],
    /// Where each tuple's table starts.
    starts: [u32; LANES],
}

impl Shape {
    /// The most tuples that a network has.
    pub const MAX_TUPLES: usize = 8;
    /// The largest tile with a symbol of its own, unless another is asked for.
    pub const USUAL_EXACT: Tile = Tile::new(128).unwrap();
    /// The number of symbols, unless another is asked for.
    pub const USUAL_SYMBOLS: u8 = 12;

    /// A shape whose `tuples` list cells from 0 to 15, and whose `symbols` include the empty cell
    /// and the tiles up to 2<sup>`exact`</sup>. With 15 and 16, every tile has its own symbol.
    ///
    /// # Errors
    /// If a number is out of range.
    pub fn new(tuples: Vec<Vec<u8>>, exact: u8, symbols: u8) -> Result<Self, ShapeError> {
        if !(1..=Self::MAX_TUPLES).contains(&tuples.len()) {
            return Err(ShapeError("a network has one to eight tuples"));
        }
        let valid = |tuple: &Vec<u8>| {
            (1..=MAX_CELLS).contains(&tuple.len())
                && tuple
                    .iter()
                    .enumerate()
                    .all(|(i, cell)| *cell < CELLS && !tuple[..i].contains(cell))
        };
        if !tuples.iter().all(valid) {
            return Err(ShapeError("a tuple has one to six different cells, from 0 to 15"));
        }
        if exact < LEAST_EXACT_EXPONENT || exact >= symbols || symbols > MAX_EXPONENT + 1 {
            return Err(ShapeError(
                "tiles up to 16 are exact, each has a symbol, and 16 is the most",
            ));
        }
        let alphabets =
            (0..1 << (MAX_EXPONENT - exact)).map(|large| alphabet(large, exact, symbols)).collect();
        let multiples = std::array::from_fn(|symbol| symbol as u8 * symbols);
        let mut shape = Self { tuples, exact, symbols, alphabets, multiples, groups: Vec::new() };
        shape.groups =
            (0..shape.tuples.len()).step_by(GROUP_TUPLES).map(|first| shape.group(first)).collect();
        Ok(shape)
    }

    fn group(&self, first_tuple: usize) -> Group {
        let zeros = [[0; LANES]; MAX_CELLS];
        let mut group = Group { cells: zeros, masks: zeros, starts: [0; LANES] };
        for lane in 0..LANES {
            let number = first_tuple + lane / SYMMETRIES;
            let Some(tuple) = self.tuples.get(number) else { break };
            group.starts[lane] = self.weights_before(number) as u32;
            // The last cells are the low digits: they are nearest the middle, and change most.
            for (digit, &cell) in tuple.iter().rev().enumerate() {
                let cell = Size::STANDARD.cell(cell.into());
                let image = IMAGES[lane % SYMMETRIES].of_cell(cell, Size::STANDARD);
                let index = image.row * 4 + image.column;
                // A board is unpacked with its even cells first.
                group.cells[digit][lane] = index / 2 + index % 2 * (CELLS / 2);
                group.masks[digit][lane] = u8::MAX;
            }
        }
        group
    }

    fn weights_before(&self, tuple: usize) -> usize {
        let table = |tuple: &Vec<u8>| usize::from(self.symbols).pow(tuple.len() as u32);
        self.tuples[..tuple].iter().map(table).sum()
    }

    /// The number of weights in all the tables.
    pub fn weights(&self) -> usize {
        self.weights_before(self.tuples.len())
    }

    /// The part of `features` that is used: the indices of each tuple in turn.
    #[inline(always)]
    pub(crate) fn tuples_of<'a>(&self, features: &'a Features) -> &'a [[u32; SYMMETRIES]] {
        &features.as_flattened().as_chunks().0[..self.tuples.len()]
    }

    /// Works out the index of each weight that `position` reads.
    #[inline(always)]
    pub(crate) fn find_features<S: Simd>(
        &self,
        simd: S,
        position: Position,
        features: &mut Features,
    ) {
        let even_cells = u128::from(position.cells & EVEN_CELLS);
        let odd_cells = u128::from(position.cells >> 4 & EVEN_CELLS);
        let exponents = u8x16::simd_from(simd, (even_cells | odd_cells << 64).to_le_bytes());
        let alphabet = self.alphabets[usize::from(position.exponents()) >> (self.exact + 1)];

        // An index is a number whose digits are symbols, and two digits fit a byte.
        let units = u8x16::simd_from(simd, alphabet).swizzle_dyn_within_blocks(exponents);
        let tens = u8x16::simd_from(simd, self.multiples).swizzle_dyn_within_blocks(units);
        let places = [u8x32::block_splat(units), u8x32::block_splat(tens)];

        let base = u32::from(self.symbols).pow(2);
        for (group, indices) in self.groups.iter().zip(features) {
            let mut pairs = [u8x32::splat(simd, 0); MAX_CELLS / 2];
            for digit in 0..MAX_CELLS {
                let cells = u8x32::simd_from(simd, group.cells[digit]);
                let mask = u8x32::simd_from(simd, group.masks[digit]);
                pairs[digit / 2] += places[digit % 2].swizzle_dyn_within_blocks(cells) & mask;
            }
            let mut found = group.starts;
            for (lane, index) in found.iter_mut().enumerate() {
                let [low, middle, high] = [pairs[0][lane], pairs[1][lane], pairs[2][lane]];
                let upper = u32::from(high) * base + u32::from(middle);
                *index += upper * base + u32::from(low);
            }
            *indices = found;
        }
    }
}

/// The symbol of each exponent, on a board that has the exponents above `exact` in `large`.
fn alphabet(large: u16, exact: u8, symbols: u8) -> [u8; 16] {
    std::array::from_fn(|exponent| match (exponent as u8).checked_sub(exact + 1) {
        None => exponent as u8,
        Some(above) => {
            let rank = (large & ((1 << above) - 1)).count_ones() as u8;
            (exact + 1 + rank).min(symbols - 1)
        }
    })
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::support::backend::Backend;
    use crate::support::random::draw;

    /// The indices as the description of a shape gives them, in no particular order.
    fn plain_features(shape: &Shape, cells: u64) -> Vec<u32> {
        let exponent = |cell: u8| (cells >> (4 * cell) & 15) as u8;
        let symbol = |cell| {
            let present = |smaller: &u8| (0..16).any(|cell| exponent(cell) == *smaller);
            let rank = (shape.exact + 1..exponent(cell)).filter(present).count() as u8;
            u32::from(exponent(cell).min(shape.exact + 1 + rank).min(shape.symbols - 1))
        };
        let (mut features, mut start) = (Vec::new(), 0);
        for tuple in &shape.tuples {
            let mut tuple = tuple.clone();
            for turn in 0..8 {
                let digits = tuple.iter().map(|&cell| symbol(cell));
                features.push(start + digits.fold(0, |n, d| n * u32::from(shape.symbols) + d));
                for cell in &mut tuple {
                    let (row, column) = (*cell / 4, *cell % 4);
                    *cell = if turn == 3 { column * 4 + row } else { column * 4 + 3 - row };
                }
            }
            start += u32::from(shape.symbols).pow(tuple.len() as u32);
        }
        features
    }

    #[test]
    fn every_back_end_finds_the_features_of_the_definition() {
        let tuples =
            [vec![0, 1, 2, 3, 4, 5], vec![4, 5, 6, 8, 9], vec![7], vec![15, 0, 9, 2, 4, 6]];
        for (count, exact, symbols) in [(4, 7, 11), (8, 4, 16), (1, 15, 16), (6, 6, 7)] {
            let tuples = tuples.iter().cycle().take(count).cloned().collect();
            let shape = Shape::new(tuples, exact, symbols).unwrap();
            for backend in Backend::available() {
                for cells in (0..300).map(|index| draw(1, index)) {
                    let position = Position { cells, sum: 0 };
                    let mut features = Features::default();
                    dispatch!(backend.level(), simd => shape.find_features(simd, position, &mut features));
                    let mut found = shape.tuples_of(&features).concat();
                    let mut expected = plain_features(&shape, cells);
                    found.sort_unstable();
                    expected.sort_unstable();
                    assert_eq!(found, expected);
                }
            }
        }
    }
}
