//! Which weights a position reads.

use super::position::Position;
use crate::simd::{LANES, Vector};

const SYMMETRIES: usize = 8;
const MAX_TUPLES: usize = 8;
const MAX_CELLS: usize = 6;

/// The index of each weight that a position reads, in groups of four tuples.
pub(crate) type Features = [[u32; LANES]; MAX_TUPLES * SYMMETRIES / LANES];

/// The layout of an n-tuple network: its tuples of cells, and the symbols that stand for tiles.
///
/// A tuple has a weight for each way to fill its cells with symbols, and is read in all eight
/// symmetries of the board. Small tiles have a symbol each. Larger ones are named by their rank
/// among the large tiles of the board, the smallest first, and the last symbol stands for all the
/// rest. What is learnt beside a 512 thus holds beside a 16384, and the tables stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub(super) tuples: Vec<Vec<u8>>,
    pub(super) exact: u8,
    pub(super) symbols: u8,
    /// For each set of large exponents, the symbol of every exponent.
    alphabets: Vec<[u8; 16]>,
    /// Each symbol times the number of symbols.
    multiples: [u8; 16],
    groups: Vec<Group>,
}

/// Four tuples in eight symmetries, one to a lane.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    /// For each cell of a tuple, where its symbol is found; 128 if the tuple is shorter.
    cells: [[u8; LANES]; MAX_CELLS],
    /// Where each tuple's table starts.
    starts: [u32; LANES],
}

/// Why there is no such [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ShapeError(pub(super) &'static str);

impl Shape {
    /// A shape whose `tuples` list cells from 0 to 15, and whose `symbols` include the empty cell
    /// and the tiles up to 2<sup>`exact`</sup>. With 15 and 16, every tile has its own symbol.
    ///
    /// # Errors
    /// If a number is out of range.
    pub fn new(tuples: Vec<Vec<u8>>, exact: u8, symbols: u8) -> Result<Self, ShapeError> {
        if ![4, MAX_TUPLES].contains(&tuples.len()) {
            return Err(ShapeError("a network has four tuples or eight"));
        }
        let valid = |tuple: &Vec<u8>| {
            (1..=MAX_CELLS).contains(&tuple.len())
                && tuple
                    .iter()
                    .enumerate()
                    .all(|(i, cell)| *cell < 16 && !tuple[..i].contains(cell))
        };
        if !tuples.iter().all(valid) {
            return Err(ShapeError("a tuple has one to six different cells, from 0 to 15"));
        }
        if exact < 4 || exact >= symbols || symbols > 16 {
            return Err(ShapeError(
                "tiles up to 16 are exact, each has a symbol, and 16 is the most",
            ));
        }
        let alphabets =
            (0..1 << (15 - exact)).map(|large| alphabet(large, exact, symbols)).collect();
        let multiples = std::array::from_fn(|symbol| symbol as u8 * symbols);
        let mut shape = Self { tuples, exact, symbols, alphabets, multiples, groups: Vec::new() };
        shape.groups = (0..shape.tuples.len()).step_by(4).map(|first| shape.group(first)).collect();
        Ok(shape)
    }

    fn group(&self, first_tuple: usize) -> Group {
        let mut group = Group { cells: [[128; LANES]; MAX_CELLS], starts: [0; LANES] };
        for lane in 0..LANES {
            let tuple = first_tuple + lane / SYMMETRIES;
            group.starts[lane] = self.weights_before(tuple) as u32;
            // The last cells are the low digits: they are nearest the middle, and change most.
            for (digit, &cell) in self.tuples[tuple].iter().rev().enumerate() {
                let cell = reflected(cell, lane % SYMMETRIES);
                group.cells[digit][lane] = cell / 2 + cell % 2 * 8;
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

    /// How many groups of a [`Features`] are used.
    #[inline(always)]
    pub(crate) fn groups(&self) -> usize {
        self.groups.len()
    }

    #[inline(always)]
    pub(crate) fn find_features<V: Vector>(&self, position: Position, features: &mut Features) {
        const LOW_NIBBLES: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // The even cells, then the odd ones.
        let (even, odd) = (position.cells & LOW_NIBBLES, position.cells >> 4 & LOW_NIBBLES);
        let exponents = V::from_words(even, odd);
        let alphabet = self.alphabets[usize::from(position.exponents()) >> (self.exact + 1)];
        let units = V::twice(alphabet).lookup(exponents);
        let tens = V::twice(self.multiples).lookup(units);

        let base = u32::from(self.symbols).pow(2);
        for (group, indices) in self.groups.iter().zip(features) {
            // Two digits fit a byte.
            let mut pairs = [[0; LANES]; MAX_CELLS / 2];
            for (pair, [unit, ten]) in pairs.iter_mut().zip(group.cells.as_chunks().0) {
                *pair = units.lookup(V::new(*unit)).add(tens.lookup(V::new(*ten))).bytes();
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

fn reflected(cell: u8, symmetry: usize) -> u8 {
    let cell = cell ^ [0, 3, 12, 15][symmetry % 4];
    if symmetry < 4 { cell } else { cell % 4 * 4 + cell / 4 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::draw;
    use crate::simd::{Kernel, dispatch, run_portable};

    struct Find<'a>(&'a Shape, Position);

    impl Kernel for Find<'_> {
        type Output = Vec<u32>;

        #[inline(always)]
        fn run<V: Vector>(self) -> Vec<u32> {
            let mut features = Features::default();
            self.0.find_features::<V>(self.1, &mut features);
            features[..self.0.groups()].concat()
        }
    }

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
    fn every_path_finds_the_features_of_the_definition() {
        let tuples =
            [vec![0, 1, 2, 3, 4, 5], vec![4, 5, 6, 8, 9], vec![7], vec![15, 0, 9, 2, 4, 6]];
        for (copies, exact, symbols) in [(1, 7, 11), (2, 4, 16), (1, 15, 16), (1, 6, 7)] {
            let tuples = tuples.iter().cycle().take(4 * copies).cloned().collect();
            let shape = Shape::new(tuples, exact, symbols).unwrap();
            for cells in (0..300).map(|index| draw(1, index)) {
                let position = Position { cells, sum: 0 };
                let mut found = dispatch(Find(&shape, position));
                assert_eq!(found, run_portable(Find(&shape, position)));
                let mut expected = plain_features(&shape, cells);
                found.sort_unstable();
                expected.sort_unstable();
                assert_eq!(found, expected);
            }
        }
    }
}
