//! The replies that a threat has to reckon with.

use super::prover::Prover;
use crate::Proof;
use crate::eval::pattern::{Pattern, Threats};
use crate::eval::position::{Cell, CellSet};

/// The relevance zone of a win by fours: where a defender's stone could spoil it.
#[derive(Default)]
pub(super) struct RelevanceZone {
    /// The win's own points, and those where a stone would make a four with its blocks. None of
    /// them is a foul.
    pub(super) likely: CellSet,
    /// The points that only a trial can judge. Few of them ever matter.
    doubtful: CellSet,
}

impl Prover {
    /// The win by fours that the attacker would have if the defender passed.
    pub(super) async fn threat(&mut self) -> Option<Proof> {
        self.position.pass();
        let mut threat = self.quick_fours();
        if threat.is_none() && self.is_thorough {
            threat = self.any_fours().await;
        }
        self.position.undo();
        threat
    }

    /// The zone of a `threat`, with the defender to move.
    pub(super) fn zone(&mut self, threat: &Proof) -> RelevanceZone {
        let mut zone = RelevanceZone::default();
        self.position.pass();
        self.widen_zone(threat, &mut zone);
        self.position.undo();
        self.position.drop_fouls(&mut zone.likely);
        zone
    }

    /// The defender's legal moves that stop `threat`, but are not likely ones of its `zone`.
    pub(super) fn unlikely_defences(&mut self, threat: &Proof, zone: &RelevanceZone) -> CellSet {
        let is_wanted = |&cell: &Cell| {
            !zone.likely.contains(cell)
                && !self.position.is_foul(self.defender(), cell)
                && self.is_defence(cell, threat)
        };
        zone.doubtful.clone().filter(is_wanted).collect()
    }

    /// All the defender's legal moves that stop `threat`.
    pub(super) fn defences(&mut self, threat: &Proof) -> CellSet {
        let zone = self.zone(threat);
        let mut defences = self.unlikely_defences(threat, &zone);
        defences.extend(zone.likely.filter(|&cell| self.is_defence(cell, threat)));
        defences
    }

    /// Whether `threat`, from another position, would win here if the defender passed.
    pub(super) fn is_threatened(&mut self, threat: &Proof) -> bool {
        self.position.pass();
        let wins = self.still_wins(threat);
        self.position.undo();
        wins
    }

    /// Whether the defender's move on `cell` stops `threat`.
    fn is_defence(&mut self, cell: Cell, threat: &Proof) -> bool {
        !self.with(cell, |prover| prover.still_wins(threat))
    }

    /// Plays through a win by fours, and adds to `zone` what each of its moves depends on.
    fn widen_zone(&mut self, proof: &Proof, zone: &mut RelevanceZone) {
        let cell = proof.point().into();
        zone.likely.insert(cell);
        let Some(five) = proof.otherwise() else { return };
        zone.likely.insert(five.point().into());
        if self.position.can_make(self.defender(), Threats::FOUR) {
            zone.likely.extend(self.position.cells_with(self.defender(), Threats::FOUR));
        }
        if self.position.role(self.attacker).voids_closed_fives() {
            zone.doubtful.extend(self.position.in_sight(self.attacker, cell));
        }
        // A distant stone can make a foul of a false double three, or lift the foul on a block.
        if self.position.makes(self.attacker, cell, Threats::APPARENT_DOUBLE_THREE)
            || proof.defences().is_empty()
        {
            zone.doubtful.extend(self.position.empty_cells());
        }
        self.with(cell, |prover| {
            for (block, rest) in proof.defences() {
                let block = Cell::from(*block);
                zone.likely.insert(block);
                if rest.otherwise().is_none() {
                    zone.likely.insert(rest.point().into());
                } else {
                    prover.with(block, |prover| prover.widen_zone(rest, zone));
                }
            }
        });
    }

    /// Whether a win by fours, found in another position, works in this one move for move.
    fn still_wins(&mut self, proof: &Proof) -> bool {
        let us = self.attacker;
        let cell = proof.point().into();
        if self.position.makes(us, cell, Threats::FIVE) {
            return true;
        }
        let Some(five) = proof.otherwise().map(|five| five.point().into()) else { return false };
        if !self.position.makes(us, cell, Threats::FOUR) || self.position.is_foul(us, cell) {
            return false;
        }
        self.with(cell, |prover| {
            !prover.position.can_make(us.opponent(), Threats::FIVE)
                && prover.position.makes(us, five, Threats::FIVE)
                && prover.stops(five).all(|stop| prover.still_wins_after(stop, proof))
        })
    }

    /// Whether `proof` foresees the reply `stop`, and what it plays then still wins.
    fn still_wins_after(&mut self, stop: Cell, proof: &Proof) -> bool {
        let foreseen = proof.defences().iter().find(|(block, _)| *block == stop.point());
        foreseen.is_some_and(|(_, rest)| self.with(stop, |prover| prover.still_wins(rest)))
    }

    /// The defender's legal moves that stop the attacker's five on `five`.
    pub(super) fn stops(&mut self, five: Cell) -> CellSet {
        let us = self.attacker;
        let mut stops = CellSet::from_iter([five]);
        if self.position.role(us).voids_closed_fives() {
            for end in self.position.blocking_points(us, five, Pattern::Five..) {
                if !self.with(end, |prover| prover.position.makes(us, five, Threats::FIVE)) {
                    stops.insert(end);
                }
            }
        }
        self.position.drop_fouls(&mut stops);
        stops
    }
}
