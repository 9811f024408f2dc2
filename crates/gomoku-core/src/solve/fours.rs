//! Wins by fours: a complete search, and a quick one for the nodes of the search by threats.

use super::prover::Prover;
use crate::eval::pattern::{Role, Threats};
use crate::eval::position::{Around, Cell, CellSet};
use crate::{Point, Proof};

/// More fours than any board has room for.
const ENDLESS: u16 = 1023;

/// The most fours that a quick search tries.
const QUICK_BUDGET: u32 = 40;

/// No win with up to this many fours; with [`ENDLESS`], none at all.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NoneWithin(u16);

/// The positions in which the complete search has failed: a key's high bits over a [`NoneWithin`].
pub(super) struct Failures {
    entries: Vec<u64>,
    writes: usize,
}

impl Failures {
    const MASK: u64 = ENDLESS as u64;
    const MAX_ENTRIES: usize = 1 << 20;

    pub(super) fn new() -> Self {
        Self { entries: vec![0; 1 << 8], writes: 0 }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    fn get(&self, key: u64) -> Option<NoneWithin> {
        let rest = self.entries[self.index(key)] ^ (key & !Self::MASK);
        (rest <= Self::MASK).then_some(NoneWithin(rest as u16))
    }

    /// A full table gives way to a larger, empty one, which soon learns the same again.
    fn set(&mut self, key: u64, failure: NoneWithin) {
        self.writes += 1;
        if self.writes > self.entries.len() && self.entries.len() < Self::MAX_ENTRIES {
            self.entries = vec![0; 16 * self.entries.len()];
        }
        let index = self.index(key);
        self.entries[index] = key & !Self::MASK | u64::from(failure.0);
    }
}

impl Prover {
    /// A shortest win by fours for the attacker, who is to move, if the count of nodes stays
    /// below `limit`.
    pub(super) async fn shortest_fours(&mut self, limit: u64) -> Option<Proof> {
        if let Some(five) = self.five() {
            return Some(five);
        }
        let mut fours = 1;
        while fours < ENDLESS && self.nodes < limit {
            match self.fours_within(fours, limit).await {
                Ok(proof) => return Some(proof),
                Err(NoneWithin(tried)) => fours = tried + 1,
            }
        }
        None
    }

    /// Any win by fours for the attacker, who is to move and has no five to make.
    pub(super) async fn any_fours(&mut self) -> Option<Proof> {
        self.fours_within(ENDLESS, u64::MAX).await.ok()
    }

    async fn fours_within(&mut self, most: u16, limit: u64) -> Result<Proof, NoneWithin> {
        if self.position.count(self.attacker, Threats::FOUR) == 0 {
            return Err(NoneWithin(ENDLESS));
        }
        let key = self.position.key();
        match self.failures.get(key) {
            Some(failure) if failure.0 >= most => return Err(failure),
            _ if most == 0 || self.nodes >= limit => return Err(NoneWithin(0)),
            _ => self.rest().await,
        }
        let last = most == 1 && !self.can_force_a_foul();
        let mut failure = NoneWithin(if last { 1 } else { ENDLESS });
        let rest = if most == ENDLESS { ENDLESS } else { most - 1 };
        let lively = self.fours(if last { Threats::WINNING_FOUR } else { Threats::LIVELY_FOUR });
        let plain = if last { CellSet::default() } else { self.fours(Threats::FOUR) };
        for cell in lively.clone().chain(plain.filter(|&cell| !lively.contains(cell))) {
            if self.position.is_foul(self.attacker, cell) {
                continue;
            }
            self.play(cell);
            let mut defences = Ok(Vec::new());
            for block in self.position.blocks() {
                let Ok(beaten) = &mut defences else { break };
                self.play(block);
                match Box::pin(self.fours_within(rest, limit)).await {
                    Ok(proof) => beaten.push((block.point(), proof)),
                    Err(failure) => defences = Err(failure),
                }
                self.position.undo();
            }
            let proof = defences.map(|defences| self.four(cell, defences));
            self.position.undo();
            match proof {
                Ok(proof) => return Ok(proof),
                Err(NoneWithin(tried)) => failure = failure.min(NoneWithin(tried + 1)),
            }
        }
        self.failures.set(key, failure);
        Err(failure)
    }

    /// A win by fours for the attacker, who is to move, unless it is roundabout. The same position
    /// always gives the same answer.
    pub(super) fn quick_fours(&mut self) -> Option<Proof> {
        self.five().or_else(|| self.lively_fours(None, &mut { QUICK_BUDGET }))
    }

    /// Tries the fours that build something more: after the first, those in line with the last.
    fn lively_fours(&mut self, last: Option<Around>, budget: &mut u32) -> Option<Proof> {
        let us = self.attacker;
        let lively = if self.can_force_a_foul() { Threats::FOUR } else { Threats::LIVELY_FOUR };
        let forced = self.position.faces_five();
        if !forced && self.position.count(us, lively) == 0 {
            return None;
        }
        let mut fours = self.fours(if forced { Threats::FOUR } else { lively });
        let sight = last.filter(|_| !forced).map(Iterator::collect::<CellSet>);
        for fact in [Threats::WINNING_FOUR, Threats::FOUR_THREE, Threats::FOUR] {
            if fact == Threats::FOUR
                && let Some(sight) = &sight
            {
                fours.intersect(sight);
            }
            if self.position.count(us, fact) == 0 {
                continue;
            }
            for cell in fours.clone() {
                if !self.position.threats(us, cell).has(fact) || self.position.is_foul(us, cell) {
                    continue;
                }
                fours.remove(cell);
                *budget = budget.checked_sub(1)?;
                let sight = self.position.in_sight(us, cell);
                let proof = self.with(cell, |prover| {
                    let blocks = prover.position.blocks();
                    let beat = |block: Cell| {
                        let rest = prover.with(block, |p| p.lively_fours(Some(sight), budget))?;
                        Some((block.point(), rest))
                    };
                    let defences = blocks.map(beat).collect::<Option<_>>()?;
                    Some(prover.four(cell, defences))
                });
                if proof.is_some() {
                    return proof;
                }
            }
        }
        None
    }

    /// White's plainest four wins in renju, if its block is a foul.
    fn can_force_a_foul(&self) -> bool {
        self.position.role(self.attacker) == Role::RenjuWhite
    }

    /// The attacker's fours with this `fact` that leave the defender no five. Some may be fouls.
    fn fours(&mut self, fact: Threats) -> CellSet {
        if self.position.count(self.attacker, fact) == 0 {
            return CellSet::default();
        }
        let mut fours = self.position.cells_with(self.attacker, fact);
        if self.position.faces_five() {
            fours.intersect(&self.position.blocks());
        }
        fours
    }

    /// The attacker's five, if it has one to make.
    pub(super) fn five(&self) -> Option<Proof> {
        if self.position.count(self.attacker, Threats::FIVE) == 0 {
            return None;
        }
        let cell = self.position.cells_with(self.attacker, Threats::FIVE).next()?;
        Some(Proof::new(cell.point(), [], None))
    }

    /// The proof of the four just played on `cell`, given the wins after its blocks. It adds the
    /// replies that stop one five and leave another.
    pub(super) fn four(&mut self, cell: Cell, mut defences: Vec<(Point, Proof)>) -> Proof {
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
