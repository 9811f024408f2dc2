//! The quiescence search, by fours. It is quick, and content to miss a roundabout win.

use super::Worker;
use super::effort::Work;
use crate::eval::pattern::{Pattern, Threats};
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
        self.meter.count(Work::Fours(BUDGET - budget));
        win
    }
}

/// Tries the fours that promise more. After the first, it tries only those that are in sight of
/// the last, which `near_last` holds.
fn attack(position: &mut Position, near_last: Option<Around>, budget: &mut u32) -> Option<Win> {
    let us = position.to_move();
    let promising = position.role(us).promising_fours();
    if !position.can_make(us, promising) {
        return None;
    }
    let mut fours: CellSet = if position.faces_five() {
        // The last block was itself a four, so only a four that blocks it keeps the attack going.
        position.blocks().filter(|&cell| position.makes(us, cell, Threats::FOUR)).collect()
    } else if let Some(cells) = near_last {
        cells.filter(|&cell| position.makes(us, cell, promising)).collect()
    } else {
        position.cells_with(us, promising)
    };
    fours.find_map(|first| {
        if *budget == 0 || is_dead_end(position, first, promising) || position.is_foul(us, first) {
            return None;
        }
        *budget -= 1;
        let sight = position.in_sight(us, first);
        let rest = position.with(first, |position| beat_every_block(position, sight, budget))?;
        Some(Win { first, plies: 2 + rest })
    })
}

/// After a four: the plies that the win still takes after the most stubborn block, if every block
/// loses.
fn beat_every_block(position: &mut Position, near_four: Around, budget: &mut u32) -> Option<u8> {
    position.blocks().try_fold(Win::BY_FIVE, |longest, block| {
        let win = position.with(block, |position| {
            position.quick_win().or_else(|| attack(position, Some(near_four), budget))
        })?;
        Some(win.plies.max(longest))
    })
}

/// Whether a four is simply blocked, with no promising four to follow.
fn is_dead_end(position: &Position, four: Cell, promising: Threats) -> bool {
    let us = position.to_move();
    let may_be_foul = |block| {
        position.makes(us.opponent(), block, Threats::FOUL | Threats::APPARENT_DOUBLE_THREE)
    };
    !position.faces_five()
        && !position.extending_points(us, four, Pattern::Four..).any(may_be_foul)
        && !position.leads_to(us, four, promising)
}
