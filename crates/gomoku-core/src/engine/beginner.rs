//! How a beginner plays: one move at a time, and no search.

use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// Makes a five, blocks a four or an open three, extends a line, or else plays at random next to
/// a stone. `luck` picks among equals. There is no answer if no such move is legal and `allowed`.
pub(super) fn choose(position: &mut Position, allowed: &CellSet, luck: u64) -> Option<Cell> {
    let us = position.to_move();
    let them = us.opponent();
    let priorities = [
        position.cells_with(us, Threats::FIVE),
        position.cells_with(them, Threats::FIVE),
        position.cells_with(us, Threats::WINNING_FOUR),
        position.cells_with(them, Threats::WINNING_FOUR),
        position.cells_with(us, Threats::THREE),
        position.cells_with(us, Threats::FOUR),
        position.touching_cells(),
    ];
    priorities.into_iter().find_map(|mut cells| {
        cells.intersect(allowed);
        position.drop_fouls(&mut cells);
        let pick = luck.checked_rem(cells.len() as u64)?;
        cells.nth(pick as usize)
    })
}
