//! The search by fours at the leaves: quick, and content to miss a roundabout win.

use super::Worker;
use crate::eval::pattern::{Pattern, Role, Threats};
use crate::eval::position::{Around, Cell, CellSet, Position, Win};

/// The most fours that one search tries.
const BUDGET: u32 = 48;

impl Worker {
    /// A win by fours alone for the side to move, which has no quick win and faces no five.
    pub(super) fn win_by_fours(&mut self) -> Option<Win> {
        if !self.shared.task.sees_fours {
            return None;
        }
        let mut budget = BUDGET;
        let win = attack(&mut self.position, None, &mut budget);
        self.nodes += 2 * u64::from(BUDGET - budget);
        win
    }
}

/// Tries the fours that promise more: after the first, only those in line with the last.
fn attack(position: &mut Position, last: Option<Around>, budget: &mut u32) -> Option<Win> {
    let us = position.to_move();
    // White's plainest four wins if its block is a foul.
    let promising =
        if position.role(us) == Role::RenjuWhite { Threats::FOUR } else { Threats::LIVELY_FOUR };
    if position.count(us, promising) == 0 {
        return None;
    }
    let making = |cells: &mut dyn Iterator<Item = Cell>, fact, position: &Position| -> CellSet {
        cells.filter(|&cell| position.threats(us, cell).has(fact)).collect()
    };
    let mut fours = match last {
        _ if position.faces_five() => making(&mut position.blocks(), Threats::FOUR, position),
        Some(mut sight) => making(&mut sight, promising, position),
        None => position.cells_with(us, promising),
    };
    fours.find_map(|first| {
        if *budget == 0 || is_dead_end(position, first, promising) || position.is_foul(us, first) {
            return None;
        }
        *budget -= 1;
        let sight = position.in_sight(us, first);
        let rest = position.with(first, |position| {
            position.blocks().try_fold(1, |longest, block| {
                let win = position.with(block, |position| {
                    position.quick_win().or_else(|| attack(position, Some(sight), budget))
                })?;
                Some(win.plies.max(longest))
            })
        })?;
        Some(Win { first, plies: rest + 2 })
    })
}

/// Whether a four is simply blocked, with no promising four to follow.
fn is_dead_end(position: &Position, four: Cell, promising: Threats) -> bool {
    let us = position.to_move();
    let is_hard_to_block =
        |block| position.threats(us.opponent(), block).has(Threats::FOUL | Threats::SUSPECT);
    !position.faces_five()
        && !position.builders(us, four, Pattern::Four..).any(is_hard_to_block)
        && !position.leads_to(us, four, promising)
}
