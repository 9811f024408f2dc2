//! Asks the policy about some moves, and puts its answers in the form that a shortlist keeps.

use super::shortlist::RankedMove;
use crate::eval::network::Accumulator;
use crate::eval::position::{Cell, CellSet, Position};

/// Room in which moves are ranked. It is kept only so that a node allocates nothing.
#[derive(Default)]
pub(super) struct Ranking {
    logits: Vec<(Cell, i32)>,
    pub(super) moves: Vec<RankedMove>,
}

impl Ranking {
    /// Ranks `cells` by the policy.
    pub(super) fn rank(
        &mut self,
        accumulator: &mut Accumulator,
        position: &Position,
        cells: CellSet,
    ) {
        self.logits.clear();
        accumulator.policy(
            position,
            cells,
            #[inline(always)]
            |cell, logit| self.logits.push((cell, logit)),
        );
        let top = self.logits.iter().map(|&(_, logit)| logit).max().unwrap_or(0);
        self.moves.clear();
        self.moves
            .extend(self.logits.iter().map(|&(cell, logit)| RankedMove::new(cell, top - logit)));
    }
}
