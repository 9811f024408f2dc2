//! The complete search by fours.

use super::failures::{ENDLESS, NoneWithin};
use super::prover::Prover;
use super::shorten::PLIES_PER_MOVE;
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet};
use crate::{Point, Proof};

impl Prover {
    /// A shortest win by fours for the attacker, who is to move, if the count of nodes stays
    /// below `node_limit`. Iterative deepening finds it.
    pub(super) async fn shortest_fours(&mut self, node_limit: u64) -> Option<Proof> {
        if let Some(five) = self.five() {
            return Some(five);
        }
        let mut most = 1;
        let is_short_enough =
            |prover: &Self, most: u32| prover.has_time_for(1 + PLIES_PER_MOVE * most);
        while most < ENDLESS && is_short_enough(self, most.into()) && self.nodes < node_limit {
            match self.fours_within(most, node_limit).await {
                Ok(proof) => return Some(proof),
                Err(NoneWithin(tried)) => most = tried + 1,
            }
        }
        None
    }

    /// Any win by fours that is short enough. The attacker is to move, and has no five to make.
    pub(super) async fn any_fours(&mut self) -> Option<Proof> {
        let most = self.plies_left().map_or(ENDLESS, |left| (left / PLIES_PER_MOVE) as u16);
        self.fours_within(most, u64::MAX).await.ok()
    }

    /// A win with at `most` so many fours.
    async fn fours_within(&mut self, most: u16, node_limit: u64) -> Result<Proof, NoneWithin> {
        if !self.position.can_make(self.attacker, Threats::FOUR) {
            return Err(NoneWithin(ENDLESS));
        }
        let key = self.position.key();
        if let Some(failure) = self.failures.get(key).filter(|failure| failure.0 >= most) {
            return Err(failure);
        }
        if most == 0 || self.nodes >= node_limit {
            return Err(NoneWithin(0));
        }
        self.end_step_if_due().await;

        // The last four has to be a winning one, unless its block can be a foul.
        let is_last = most == 1 && !self.position.role(self.attacker).can_force_a_foul();
        let likely =
            self.fours(if is_last { Threats::WINNING_FOUR } else { Threats::FOUR_AND_MORE });
        let all = if is_last { CellSet::default() } else { self.fours(Threats::FOUR) };
        let fours_left = if most == ENDLESS { ENDLESS } else { most - 1 };
        let mut failure = NoneWithin(if is_last { 1 } else { ENDLESS });
        for cell in likely.clone().chain(all.filter(|&cell| !likely.contains(cell))) {
            if self.position.is_foul(self.attacker, cell) {
                continue;
            }
            self.play(cell);
            let defences = self.beat_every_block(fours_left, node_limit).await;
            let proof = defences.map(|defences| self.proof_of_four(cell, defences));
            self.position.undo();
            match proof {
                Ok(proof) => return Ok(proof),
                Err(NoneWithin(tried)) => failure = failure.min(NoneWithin(tried + 1)),
            }
        }
        self.failures.set(key, failure);
        Err(failure)
    }

    /// After a four: each of its blocks, with the win that follows.
    async fn beat_every_block(
        &mut self,
        most: u16,
        node_limit: u64,
    ) -> Result<Vec<(Point, Proof)>, NoneWithin> {
        let mut defences = Vec::new();
        for block in self.position.blocks() {
            self.play(block);
            let rest = Box::pin(self.fours_within(most, node_limit)).await;
            self.position.undo();
            defences.push((block.point(), rest?));
        }
        Ok(defences)
    }

    /// The attacker's fours of one `kind` that leave the defender no five. Some may be fouls.
    pub(super) fn fours(&mut self, kind: Threats) -> CellSet {
        if !self.position.can_make(self.attacker, kind) {
            return CellSet::default();
        }
        let mut fours = self.position.cells_with(self.attacker, kind);
        if self.position.faces_five() {
            fours.intersect(&self.position.blocks());
        }
        fours
    }

    /// The attacker's five, if it has one to make.
    pub(super) fn five(&self) -> Option<Proof> {
        if !self.position.can_make(self.attacker, Threats::FIVE) {
            return None;
        }
        let cell = self.position.cells_with(self.attacker, Threats::FIVE).next()?;
        Some(Proof::new(cell.point(), [], None))
    }

    /// The proof of the four just played on `cell`, given the wins after its blocks. It adds the
    /// replies that stop one five and leave another.
    pub(super) fn proof_of_four(&mut self, cell: Cell, mut defences: Vec<(Point, Proof)>) -> Proof {
        let five = self.five();
        if let Some(five) = &five
            && self.position.count(self.attacker, Threats::FIVE) > 1
        {
            for stop in self.stops(five.point().into()) {
                if let Some(other) = self.with(stop, |prover| prover.five()) {
                    defences.push((stop.point(), other));
                }
            }
        }
        Proof::new(cell.point(), defences, five)
    }
}
