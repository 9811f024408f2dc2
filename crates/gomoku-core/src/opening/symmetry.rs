//! Rotations and reflections of a pattern of stones.

use crate::board::Board;
use crate::point::Point;

/// Columns to the right and rows up.
pub(super) type Offset = (i8, i8);

/// The eight rotations and reflections about the origin.
pub(super) const SYMMETRIES: [fn(Offset) -> Offset; 8] = [
    |(x, y)| (x, y),
    |(x, y)| (-x, y),
    |(x, y)| (x, -y),
    |(x, y)| (-x, -y),
    |(x, y)| (y, x),
    |(x, y)| (-y, x),
    |(x, y)| (y, -x),
    |(x, y)| (-y, -x),
];

pub(super) fn offset(from: Point, to: Point) -> Offset {
    (to.column() as i8 - from.column() as i8, to.row() as i8 - from.row() as i8)
}

/// Whether a rotation or reflection, about any centre, takes `a` to `b` and maps the stones onto
/// themselves with their colours kept. The edges of the board play no part.
pub(crate) fn equivalent(board: &Board, a: Point, b: Point) -> bool {
    SYMMETRIES.iter().any(|symmetry| {
        board.stones().all(|(stone, colour)| {
            let (columns, rows) = symmetry(offset(a, stone));
            b.offset(columns, rows).is_some_and(|image| board.has(image, colour))
        })
    })
}
