//! The order in which a node tries its moves.

use super::logarithm::{EXP_ONE, exp_of_minus, ln};
use super::shortlist::RankedMove;
use crate::eval::position::{CELLS, Cell};

/// A move and its logit in one word, so that the greatest is the likeliest, and of equals the
/// lowest cell.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ScoredMove(i32);

impl ScoredMove {
    const LAST_CELL: i32 = CELLS as i32 - 1;
    /// Logits are clipped to this, so that they fit above the cell.
    const MAX_LOGIT: i32 = 1 << 19;

    #[inline(always)]
    fn new(cell: Cell, logit: i32) -> Self {
        let logit = logit.clamp(-Self::MAX_LOGIT, Self::MAX_LOGIT);
        Self(logit << Cell::BITS | (Self::LAST_CELL - i32::from(cell.0)))
    }

    fn cell(self) -> Cell {
        Cell((Self::LAST_CELL - (self.0 & Self::LAST_CELL)) as u16)
    }

    fn logit(self) -> i32 {
        self.0 >> Cell::BITS
    }
}

/// A move to try.
pub(super) struct Pick {
    pub(super) cell: Cell,
    /// Minus the logarithm of its probability: 0 for a sure move, and more for an unlikely one.
    pub(super) surprisal: i32,
}

/// One node's part of the [`MoveLists`].
pub(super) struct MovePicker {
    start: usize,
    /// The moves before this have been picked.
    next: usize,
    /// The logarithm of the sum of the exponentials of the logits.
    log_total: i32,
}

/// The move lists of the nodes from the root down, end to end, so that a node allocates none.
pub(super) struct MoveLists(Vec<ScoredMove>);

impl MoveLists {
    pub(super) fn new() -> Self {
        Self(Vec::with_capacity(CELLS))
    }

    /// Starts a list, of the moves that `fill` adds.
    pub(super) fn open(&mut self, fill: impl FnOnce(&mut Self)) -> MovePicker {
        let start = self.0.len();
        fill(self);
        let list = &self.0[start..];
        let top = greatest(list).map_or(0, ScoredMove::logit);
        let total = list.iter().map(|scored| exp_of_minus(top - scored.logit())).sum();
        MovePicker { start, next: start, log_total: top + ln(total) - ln(EXP_ONE) }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell, logit: i32) {
        self.0.push(ScoredMove::new(cell, logit));
    }

    /// Adds `moves` to the last open list, each with the logit that `adjust` makes of its own.
    #[inline(always)]
    pub(super) fn extend(&mut self, moves: &[RankedMove], adjust: impl Fn(Cell, i32) -> i32) {
        let score = |cell, logit| ScoredMove::new(cell, adjust(cell, logit));
        self.0.extend(moves.iter().map(|ranked| score(ranked.cell(), ranked.logit())));
    }

    /// The likeliest move of the last open list that has not been picked. Most nodes pick only a
    /// few, so the list is never sorted.
    pub(super) fn pick(&mut self, picker: &mut MovePicker) -> Option<Pick> {
        let rest = &mut self.0[picker.next..];
        let best = greatest(rest)?;
        rest.swap(0, rest.iter().position(|&scored| scored == best)?);
        picker.next += 1;
        Some(Pick { cell: best.cell(), surprisal: picker.log_total - best.logit() })
    }

    /// Whether every move of the last open list has been picked.
    pub(super) fn is_spent(&self, picker: &MovePicker) -> bool {
        picker.next == self.0.len()
    }

    /// The moves picked so far.
    pub(super) fn picked(&self, picker: &MovePicker) -> impl Iterator<Item = Cell> {
        self.0[picker.start..picker.next].iter().map(|scored| scored.cell())
    }

    /// Frees the last open list.
    pub(super) fn close(&mut self, picker: MovePicker) {
        self.0.truncate(picker.start);
    }
}

fn greatest(list: &[ScoredMove]) -> Option<ScoredMove> {
    list.iter().map(|scored| scored.0).max().map(ScoredMove)
}
