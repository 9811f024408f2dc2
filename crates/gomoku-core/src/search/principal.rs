//! Collects the principal variation, and reports it.

use super::task::Variation;
use super::value::*;
use super::{Worker, root_moves};
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;

impl Worker {
    /// Makes `cell`, and the variation found after it, the principal one from `ply`.
    pub(super) fn extend_variation(&mut self, ply: usize, cell: Cell) {
        self.variations.swap(ply, ply + 1);
        self.variations[ply].push(cell);
    }

    /// Reports a move that has overtaken the last iteration's, before this iteration ends.
    pub(super) fn report_new_best(&mut self, value: Value) {
        if self.number == 0 && self.shared.task.lines == 1 && value > -WON {
            let variation = self.principal_variation(value);
            let mut progress = self.shared.progress();
            // A win that is already known gives way only to a quicker one.
            if progress.variations[0].value < WON.max(value) {
                progress.variations = vec![variation];
            }
        }
    }

    /// The root's principal variation. A forced result is played out as far as it is known.
    pub(super) fn principal_variation(&mut self, value: Value) -> Variation {
        let mut moves: Vec<_> = self.variations[0].iter().rev().copied().collect();
        if is_decided(value) {
            self.play_out(&mut moves);
        }
        Variation { value, moves }
    }

    /// Adds the forced moves that follow `moves`, up to the five.
    fn play_out(&mut self, moves: &mut Vec<Cell>) {
        moves.iter().for_each(|&cell| self.position.play(cell));
        let mut played = moves.len();
        while let Some(cell) = self.forced_move().filter(|_| moves.len() < MAX_PLY) {
            moves.push(cell);
            if self.makes_five(cell) {
                break;
            }
            self.position.play(cell);
            played += 1;
        }
        (0..played).for_each(|_| self.position.undo());
    }

    pub(super) fn makes_five(&self, cell: Cell) -> bool {
        self.position.makes(self.position.to_move(), cell, Threats::FIVE)
    }

    /// The next move of a decided game, if it takes no real search.
    fn forced_move(&mut self) -> Option<Cell> {
        if let Some(win) = self.position.quick_win() {
            return Some(win.first);
        }
        if !self.position.faces_five() {
            let entry = self.probe(0).filter(|entry| is_decided(entry.value));
            let table_move = entry.and_then(|entry| entry.best);
            let table_move = table_move.filter(|&cell| self.position.is_empty(cell));
            if let Some(cell) = table_move.or_else(|| Some(self.win_by_fours()?.first)) {
                return Some(cell);
            }
            // With no threat to answer, nothing is forced.
            self.position.defences()?;
        }
        let empty = self.position.empty_cells();
        let defence = root_moves(&mut self.position, &empty, 1).next()?;
        (!self.position.is_foul(self.position.to_move(), defence)).then_some(defence)
    }
}
