//! Sets of points, as one mask of columns for each row.

use crate::rules::point::{MAX_SIZE, Point};

const ROWS: usize = MAX_SIZE as usize;

/// The eight bits of each byte, the lowest first.
static BITS_OF_BYTE: [[bool; 8]; 256] = {
    let mut table = [[false; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let byte = index / 8;
        let bit = index % 8;
        table[byte][bit] = byte >> bit & 1 != 0;
        index += 1;
    }
    table
};

/// The positions of the set bits, from the lowest.
pub(crate) fn bits(mut mask: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

#[derive(Clone, Copy, Default)]
pub(crate) struct PointSet {
    rows: [u32; ROWS],
}

impl PointSet {
    /// The set whose columns on each row are the bits that `columns` gives.
    #[inline]
    pub(crate) fn from_rows(columns: impl Fn(usize) -> u32) -> PointSet {
        PointSet { rows: std::array::from_fn(columns) }
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        self.rows[usize::from(point.row())] >> point.column() & 1 != 0
    }

    /// Adds the point if `condition` holds, without a branch.
    pub(crate) fn insert_if(&mut self, point: Point, condition: bool) {
        self.rows[usize::from(point.row())] |= u32::from(condition) << point.column();
    }

    pub(crate) fn remove(&mut self, point: Point) {
        self.rows[usize::from(point.row())] &= !(1 << point.column());
    }

    /// The points, in order.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let row_points = |(row, columns)| bits(columns).map(move |column| Point::at(column, row));
        (0..).zip(self.rows).flat_map(row_points)
    }

    /// Writes a one or a zero for each point of a board that holds the whole set, row by row.
    pub(crate) fn write_plane<T: From<bool>>(&self, size: u8, plane: &mut [T]) {
        // Each row is spread in whole bytes, and the next row overwrites what runs past its end.
        const ROW_BITS: usize = u32::BITS as usize;
        let size = usize::from(size);
        let mut flags = [false; ROWS * ROWS + ROW_BITS];
        for (row, columns) in self.rows[..size].iter().enumerate() {
            let spread = columns.to_le_bytes().map(|byte| BITS_OF_BYTE[usize::from(byte)]);
            flags[row * size..][..ROW_BITS].copy_from_slice(spread.as_flattened());
        }
        for (value, &flag) in plane.iter_mut().zip(&flags) {
            *value = flag.into();
        }
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        for point in points {
            set.insert_if(point, true);
        }
        set
    }
}
