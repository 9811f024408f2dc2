//! Rotations and reflections of a pattern of stones.

use crate::rules::board::Board;
use crate::rules::point::Point;

/// Columns to the right and rows up.
pub(crate) type Offset = (i8, i8);

/// The eight rotations and reflections about the origin.
pub(crate) const SYMMETRIES: [fn(Offset) -> Offset; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

pub(crate) fn offset(from: Point, to: Point) -> Offset {
    (to.column() as i8 - from.column() as i8, to.row() as i8 - from.row() as i8)
}

impl Board {
    /// Where the board's eight rotations and reflections take a point, always in the same order and
    /// the point itself first. `None` if it is off the board.
    pub fn images(&self, point: Point) -> Option<[Point; 8]> {
        // Counted in half steps from the middle, which an even board has between its lines.
        let last = self.size() as i8 - 1;
        let from_middle = (2 * point.column() as i8 - last, 2 * point.row() as i8 - last);
        let image = |(x, y): Offset| Point::at(((x + last) / 2) as u8, ((y + last) / 2) as u8);
        self.contains(point).then(|| SYMMETRIES.map(|symmetry| image(symmetry(from_middle))))
    }
}

/// Whether a rotation or reflection, about any centre, takes `a` to `b` and maps the stones onto
/// themselves with their colours kept. The edges of the board play no part.
pub(crate) fn equivalent(board: &Board, a: Point, b: Point) -> bool {
    let stones: Vec<_> = board.stones().collect();
    SYMMETRIES.iter().any(|symmetry| {
        stones.iter().all(|&(stone, colour)| {
            let (columns, rows) = symmetry(offset(a, stone));
            b.offset(columns, rows).is_some_and(|image| board.has(image, colour))
        })
    })
}
