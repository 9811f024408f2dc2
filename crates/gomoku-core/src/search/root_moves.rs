//! The moves that the root considers.

use crate::Game;
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet, Position};

/// The empty cells of `game`, whose `position` this is, or those of them that its opening rule
/// allows if that asks for a stone.
pub(crate) fn allowed_cells(game: &Game, position: &Position) -> CellSet {
    if game.opening_step().is_some() && game.legal_points().next().is_some() {
        game.legal_points().map(Cell::from).collect()
    } else {
        position.empty_cells()
    }
}

/// The moves worth a search at the root: at least `wanted`, if so many are legal and `allowed`.
/// Fouls are offered only when nothing else is left.
pub(crate) fn root_moves(position: &mut Position, allowed: &CellSet, wanted: usize) -> CellSet {
    let us = position.to_move();
    let them = us.opponent();
    let usual = if position.faces_five() { position.blocks() } else { position.candidates().cells };
    let middle = position.rules().size() / 2;
    let central = |reach: u8| {
        let is_near = |at: u8| at.abs_diff(middle) <= reach;
        let is_central =
            |cell: &Cell| is_near(cell.point().column()) && is_near(cell.point().row());
        allowed.clone().filter(is_central).collect()
    };
    // Each tier is taken whole, until there are enough moves.
    let tiers = [
        position.cells_with(us, Threats::FIVE),
        usual,
        // Even when nothing holds, block something.
        position.cells_with(them, Threats::FIVE),
        position.cells_with(them, Threats::WINNING_FOUR),
        position.nearby_cells(),
        // On an empty board, start in the middle.
        central(0),
        central(2),
        allowed.clone(),
    ];
    let mut moves = CellSet::default();
    for mut tier in tiers {
        tier.intersect(allowed);
        position.drop_fouls(&mut tier);
        moves.extend(tier);
        if moves.len() >= wanted {
            break;
        }
    }
    if moves.is_empty() { allowed.clone() } else { moves }
}
