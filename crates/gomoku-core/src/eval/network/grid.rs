//! The board as the second layers see it: places with neighbours, and numbered lines.

#[cfg(feature = "unstable")]
use crate::Point;
use crate::eval::position::{Cell, bits};

/// A point's number in a [`Grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place(u16);

impl Place {
    /// For an array of [`Grid::area`] things.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A board with a border of unused places, so that every point has eight neighbours. One column
/// serves as the border on both sides.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    size: usize,
}

impl Grid {
    /// The grid of a board with `size` points on a side.
    pub fn new(size: u8) -> Self {
        Self { size: size.into() }
    }

    /// The distance between two rows of places.
    #[inline(always)]
    pub fn stride(self) -> usize {
        self.size + 1
    }

    /// The number of places, with the border.
    #[inline(always)]
    pub fn area(self) -> usize {
        (self.size + 2) * self.stride() + 1
    }

    /// The number of rows, columns and diagonals.
    #[inline(always)]
    pub fn line_count(self) -> usize {
        6 * self.size - 2
    }

    /// The place of `point`, and the numbers of the four lines through it.
    #[cfg(feature = "unstable")]
    pub fn locate(self, point: Point) -> (Place, [usize; 4]) {
        (self.place(point.into()), self.lines(point.into()))
    }

    #[inline(always)]
    pub(super) fn place(self, cell: Cell) -> Place {
        Place(((cell.row() + 1) * self.stride() + cell.column() + 1) as u16)
    }

    /// The lines through `cell`, in the order of its view's.
    #[inline(always)]
    pub(super) fn lines(self, cell: Cell) -> [usize; 4] {
        let (row, column, size) = (cell.row(), cell.column(), self.size);
        [row, size + column, 3 * size - 1 + column - row, 4 * size - 1 + column + row]
    }
}

/// Enough words for the largest grid.
const WORDS: usize = 12;

/// Some places of a grid.
#[derive(Clone, Copy, Default)]
pub(super) struct PlaceSet([u64; WORDS]);

impl PlaceSet {
    #[inline(always)]
    pub(super) fn insert(&mut self, place: Place) {
        self.0[place.index() / 64] |= 1 << (place.0 % 64);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, place: Place) {
        self.0[place.index() / 64] &= !(1 << (place.0 % 64));
    }

    /// With the places that lie `distance` before and after each of these.
    #[inline(always)]
    fn spread(mut self, distance: usize) -> Self {
        let mut before = 0;
        for index in 0..WORDS {
            let word = self.0[index];
            let after = self.0.get(index + 1).copied().unwrap_or(0);
            let carried = before >> (64 - distance) | after << (64 - distance);
            self.0[index] = word | word << distance | word >> distance | carried;
            before = word;
        }
        self
    }

    /// Adds to `list` those of `among` that are in this set or touch it.
    #[inline(always)]
    pub(super) fn list_around(self, grid: Grid, among: &Self, list: &mut Vec<Place>) {
        let around = self.spread(1).spread(grid.stride());
        for index in 0..grid.area().div_ceil(64) {
            for bit in bits(around.0[index] & among.0[index]) {
                list.push(Place(64 * index as u16 + bit as u16));
            }
        }
    }
}
