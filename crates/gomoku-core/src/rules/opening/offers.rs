//! Which fifth moves count as different offers.

use crate::rules::board::Board;
use crate::rules::point::Point;
use crate::rules::symmetry::{Symmetry, offset};

/// Whether a rotation or reflection, about any centre, takes `first` to `second` and maps the
/// stones onto themselves with their colours kept. The edges of the board play no part.
pub(crate) fn is_same_offer(board: &Board, first: Point, second: Point) -> bool {
    Symmetry::ALL.into_iter().any(|symmetry| {
        board.stones().all(|(stone, colour)| {
            let (columns, rows) = symmetry.of_offset(offset(first, stone));
            second.offset(columns, rows).is_some_and(|image| board.has(image, colour))
        })
    })
}

/// How many different offers there are on a board of this side, wherever the four stones stand.
pub(super) fn certain_offers(size: u8) -> u8 {
    const STONES: u16 = 4;
    /// Two stones of each colour have no more symmetries than a rectangle.
    const MOST_SYMMETRIES: u16 = 4;
    (u16::from(size).pow(2) - STONES).div_ceil(MOST_SYMMETRIES) as u8
}
