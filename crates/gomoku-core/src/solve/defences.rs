//! The replies that a threat has to reckon with.

use super::prover::Prover;
use crate::Proof;
use crate::eval::pattern::{Pattern, Threats};
use crate::eval::position::{Cell, CellSet};

impl Prover {
    /// The win by fours that the attacker would have if the defender passed.
    pub(super) async fn threat(&mut self) -> Option<Proof> {
        self.position.pass();
        let mut threat = self.quick_fours();
        if threat.is_none() && self.thorough {
            threat = self.any_fours().await;
        }
        self.position.undo();
        threat
    }

    /// The defender's legal moves that may stop `threat`: all that do, and a few that do not.
    pub(super) fn defences(&mut self, threat: &Proof) -> CellSet {
        let mut zone = CellSet::default();
        let mut doubtful = CellSet::default();
        self.position.pass();
        self.survey(threat, &mut zone, &mut doubtful);
        self.position.undo();
        self.position.drop_fouls(&mut zone);
        for cell in doubtful {
            if !zone.contains(cell)
                && !self.position.is_foul(self.attacker.opponent(), cell)
                && self.is_defence(cell, threat)
            {
                zone.insert(cell);
            }
        }
        zone
    }

    /// Whether the defender's move on `cell` stops `threat`.
    pub(super) fn is_defence(&mut self, cell: Cell, threat: &Proof) -> bool {
        !self.with(cell, |prover| prover.still_wins(threat))
    }

    /// Plays through a win by fours. Its own points join `zone`, and so do those where a stone
    /// would make a four with the blocks. Points that only a trial can judge join `doubtful`.
    fn survey(&mut self, proof: &Proof, zone: &mut CellSet, doubtful: &mut CellSet) {
        let (us, them, cell) = (self.attacker, self.attacker.opponent(), proof.point().into());
        zone.insert(cell);
        let Some(five) = proof.otherwise() else { return };
        if self.position.count(them, Threats::FOUR) > 0 {
            zone.extend(self.position.cells_with(them, Threats::FOUR));
        }
        if self.position.role(us).ends_count() {
            doubtful.extend(self.position.in_sight(us, cell));
        }
        // A distant stone can make a foul of a false double three, or lift the foul on a block.
        if self.position.threats(us, cell).has(Threats::SUSPECT) || proof.defences().is_empty() {
            doubtful.extend(self.position.empty_cells());
        }
        zone.insert(five.point().into());
        self.with(cell, |prover| {
            for (block, rest) in proof.defences() {
                zone.insert((*block).into());
                if rest.otherwise().is_none() {
                    zone.insert(rest.point().into());
                } else {
                    prover.with((*block).into(), |prover| prover.survey(rest, zone, doubtful));
                }
            }
        });
    }

    /// Whether a win by fours, found in another position, works in this one move for move.
    fn still_wins(&mut self, proof: &Proof) -> bool {
        let (us, cell) = (self.attacker, proof.point().into());
        let threats = self.position.threats(us, cell);
        if threats.has(Threats::FIVE) {
            return true;
        }
        let Some(five) = proof.otherwise().map(|five| five.point().into()) else { return false };
        if !threats.has(Threats::FOUR) || self.position.is_foul(us, cell) {
            return false;
        }
        self.with(cell, |prover| {
            prover.position.count(us.opponent(), Threats::FIVE) == 0
                && prover.position.threats(us, five).has(Threats::FIVE)
                && prover.stops(five).all(|stop| {
                    let listed = proof.defences().iter().find(|d| d.0 == stop.point());
                    listed.is_some_and(|(_, rest)| prover.with(stop, |p| p.still_wins(rest)))
                })
        })
    }

    /// The defender's legal moves that stop the attacker's five on `five`.
    pub(super) fn stops(&mut self, five: Cell) -> CellSet {
        let us = self.attacker;
        let mut stops: CellSet = [five].into_iter().collect();
        if self.position.role(us).ends_count() {
            for end in self.position.spoilers(us, five, Pattern::Five..) {
                if !self.with(end, |p| p.position.threats(us, five).has(Threats::FIVE)) {
                    stops.insert(end);
                }
            }
        }
        self.position.drop_fouls(&mut stops);
        stops
    }
}
