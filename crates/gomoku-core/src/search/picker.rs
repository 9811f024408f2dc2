//! The order in which a node tries its moves.

use super::Worker;
use super::value::Depth;
use crate::eval::network::NAT;
use crate::eval::position::{Cell, CellSet};

/// A move and its logit in one word, so that the greatest is the likeliest, and of equals the
/// lowest cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate(i32);

impl Candidate {
    fn new(cell: Cell, logit: i32) -> Self {
        Self(logit.clamp(-1 << 19, 1 << 19) << 10 | (1023 - i32::from(cell.0)))
    }

    fn cell(self) -> Cell {
        Cell(1023 - (self.0 & 1023) as u16)
    }

    fn logit(self) -> i32 {
        self.0 >> 10
    }
}

/// `65536 * exp(-i / 16)`.
const DECAY: [u32; 128] = {
    let mut decay = [65536; 128];
    let mut i = 1;
    while i < 128 {
        decay[i] = (decay[i - 1] as u64 * 61565 / 65536) as u32;
        i += 1;
    }
    decay
};

/// The natural logarithm of `value`, times [`NAT`], to within 0.07.
pub(super) fn ln(value: u32) -> i32 {
    let whole = value.max(1).ilog2();
    let fraction = ((u64::from(value.max(1)) << 8) >> whole) as i32 - 256;
    (256 * whole as i32 + fraction) * 177 / NAT
}

/// One node's part of the worker's candidates.
pub(super) struct Picker {
    start: usize,
    next: usize,
    /// The logarithm of the sum of the exponentials of the logits.
    total: i32,
}

impl Worker {
    /// Scores `cells` by the policy and their history. Pair it with [`close`](Self::close).
    pub(super) fn open(&mut self, cells: CellSet, ply: usize) -> Picker {
        let start = self.candidates.len();
        let shift = self.history.shifts(self.position.to_move(), ply, &self.shared.tuning);
        self.evaluator.policy(&self.position, cells, |cell, logit| {
            self.candidates.push(Candidate::new(cell, logit + shift(cell)));
        });
        let list = &self.candidates[start..];
        let top = list.iter().map(|c| c.logit()).max().unwrap_or(0);
        let share = |c: &Candidate| DECAY[((top - c.logit()) as usize / 16).min(127)];
        Picker { start, next: start, total: top + ln(list.iter().map(share).sum()) - ln(65536) }
    }

    /// The likeliest move not yet picked, and its surprise: minus the logarithm of its probability.
    pub(super) fn pick(&mut self, picker: &mut Picker) -> Option<(Cell, i32)> {
        let rest = &mut self.candidates[picker.next..];
        let best = Candidate(rest.iter().map(|candidate| candidate.0).max()?);
        rest.swap(0, rest.iter().position(|&candidate| candidate == best)?);
        picker.next += 1;
        Some((best.cell(), picker.total - best.logit()))
    }

    /// Lowers the history of the moves picked before `cut`, if there is one, and frees the list.
    pub(super) fn close(&mut self, picker: Picker, cut: Option<Cell>, ply: usize, depth: Depth) {
        if let Some(cut) = cut {
            let picked = self.candidates[picker.start..picker.next].iter().map(|c| c.cell());
            for cell in picked.filter(|&cell| cell != cut) {
                self.history.note(self.position.to_move(), ply, cell, depth, false);
            }
        }
        self.candidates.truncate(picker.start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_integer_logarithm_is_close() {
        for value in (1..2000).chain([65536, 3_000_000, u32::MAX]) {
            let error = f64::from(ln(value)) / f64::from(NAT) - f64::from(value).ln();
            assert!(error.abs() < 0.1, "ln({value}) is off by {error}");
        }
    }
}
