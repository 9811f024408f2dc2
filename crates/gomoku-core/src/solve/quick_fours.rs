//! A quick search by fours, for the nodes of the search by threats. It misses a roundabout win.

use super::prover::Prover;
use super::shorten::BY_OPEN_FOUR;
use crate::Proof;
use crate::eval::pattern::Threats;
use crate::eval::position::{Around, Cell, CellSet};

/// The most fours that one search tries.
const BUDGET: u32 = 40;

impl Prover {
    /// A win by fours for the attacker, who is to move. The same position always gives the same
    /// answer, so a proof can be found again rather than stored.
    pub(super) fn quick_fours(&mut self) -> Option<Proof> {
        let mut budget = BUDGET;
        self.five().or_else(|| self.try_promising_fours(None, &mut budget))
    }

    /// Tries the fours that build something more, strongest first. After the first, a plain one
    /// must be in sight of the last, which `near_last` holds.
    fn try_promising_fours(
        &mut self,
        near_last: Option<Around>,
        budget: &mut u32,
    ) -> Option<Proof> {
        if !self.has_time_for(BY_OPEN_FOUR) {
            return None;
        }
        let us = self.attacker;
        let promising = self.position.role(us).promising_fours();
        let must_block = self.position.faces_five();
        if !must_block && !self.position.can_make(us, promising) {
            return None;
        }
        let mut fours = self.fours(if must_block { Threats::FOUR } else { promising });
        for kind in [Threats::WINNING_FOUR, Threats::FOUR_THREE, Threats::FOUR] {
            if kind == Threats::FOUR
                && let Some(near_last) = near_last.filter(|_| !must_block)
            {
                fours.intersect(&near_last.collect::<CellSet>());
            }
            if !self.position.can_make(us, kind) {
                continue;
            }
            for cell in fours.clone() {
                if !self.position.makes(us, cell, kind) || self.position.is_foul(us, cell) {
                    continue;
                }
                fours.remove(cell);
                *budget = budget.checked_sub(1)?;
                if let Some(proof) = self.try_four(cell, budget) {
                    return Some(proof);
                }
            }
        }
        None
    }

    /// The win that starts with the four on `cell`, if every block of it loses.
    fn try_four(&mut self, cell: Cell, budget: &mut u32) -> Option<Proof> {
        let sight = self.position.in_sight(self.attacker, cell);
        self.with(cell, |prover| {
            let blocks = prover.position.blocks();
            let beat = |block: Cell| {
                let rest =
                    prover.with(block, |prover| prover.try_promising_fours(Some(sight), budget))?;
                Some((block.point(), rest))
            };
            let defences = blocks.map(beat).collect::<Option<_>>()?;
            Some(prover.proof_of_four(cell, defences))
        })
    }
}
