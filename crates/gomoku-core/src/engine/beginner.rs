//! How a beginner plays: one move at a time, and no search.

use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// Makes a five, blocks a four or an open three, extends a line, or else plays at random next to
/// a stone. `luck` picks among equals. There is no answer if no such move is legal and `allowed`.
pub(super) fn choose(position: &mut Position, allowed: &CellSet, luck: u64) -> Option<Cell> {
    let (us, them) = (position.to_move(), position.to_move().opponent());
    let wishes = [
        position.cells_with(us, Threats::FIVE),
        position.cells_with(them, Threats::FIVE),
        position.cells_with(us, Threats::WINNING_FOUR),
        position.cells_with(them, Threats::WINNING_FOUR),
        position.cells_with(us, Threats::THREE),
        position.cells_with(us, Threats::FOUR),
        position.touching_cells(),
    ];
    wishes.into_iter().find_map(|mut cells| {
        cells.intersect(allowed);
        position.drop_fouls(&mut cells);
        let pick = luck.checked_rem(cells.clone().count() as u64)?;
        cells.nth(pick as usize)
    })
}
