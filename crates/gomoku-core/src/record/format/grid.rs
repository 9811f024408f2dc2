//! Points and sizes as files give them.

use crate::rules::point::{Move, Point};
use crate::rules::rule::Rules;

/// The size of the binary formats, and of any file that does not say otherwise.
pub(super) const USUAL_SIZE: u8 = 15;
/// Piskvork's and Gomocup's size.
pub(super) const LARGE_SIZE: u8 = 20;

/// The point at a column and a row that are counted from zero at the top left, as most formats do.
pub(super) fn from_top(column: u32, row: u32, size: u8) -> Option<Point> {
    let column = u8::try_from(column).ok()?;
    let row = u8::try_from(row).ok()?;
    Point::new(column, (size - 1).checked_sub(row)?).filter(|_| column < size)
}

/// The inverse of [`from_top`].
pub(super) fn to_top(point: Point, size: u8) -> (u8, u8) {
    (point.column(), size - 1 - point.row())
}

/// The size to assume for a file that states none and uses coordinates up to this one, from zero.
pub(super) fn size_to_fit(largest: u32) -> u8 {
    [USUAL_SIZE, LARGE_SIZE]
        .into_iter()
        .find(|&size| largest < size.into())
        .unwrap_or(Rules::MAX_SIZE)
}

/// The size to assume for these moves.
pub(super) fn size_for(moves: impl Iterator<Item = Move>) -> u8 {
    let largest = moves.filter_map(Move::point).map(|point| point.column().max(point.row())).max();
    size_to_fit(largest.unwrap_or(0).into())
}
