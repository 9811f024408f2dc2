//! Lists the moves of a node in the search by threats.

use super::ordering::number_of_threat;
use super::proof_number::{DISPROVED, Edge, PROVED, ProofNumber};
use super::prover::Prover;
use super::shorten::{BY_OPEN_FOUR, BY_OPEN_THREE};
use crate::eval::pattern::{Pattern, Threats};
use crate::eval::position::{Candidates, Cell, CellSet};

/// What a look at the network counts for, so that nodes stay a fair measure of time.
const NODES_PER_VALUE: u64 = 1;
const NODES_PER_POLICY: u64 = 2;

impl Prover {
    /// Adds the attacker's edges after the `defence`, or gives the number of a position that needs
    /// none.
    pub(super) fn expand_attacks(&mut self, defence: Option<Cell>) -> Option<ProofNumber> {
        if self.known_proof().is_some() || self.quick_fours().is_some() {
            return Some(PROVED);
        }
        if !self.has_time_for(BY_OPEN_FOUR) {
            return Some(DISPROVED);
        }
        if self.position.faces_five() {
            let blocks = self.position.blocks();
            self.edges.extend(blocks.map(|cell| Edge { cell, cost: 0, number: 1 }));
            return None;
        }
        let mut attacks = self.attacks();
        self.position.drop_fouls(&mut attacks);
        if self.most_plies.is_some() && attacks.clone().next().is_none() {
            return Some(DISPROVED);
        }
        let estimate = self.estimate();
        self.edges.extend(self.ordering.attack_edges(&self.position, attacks, estimate, defence));
        self.nodes += NODES_PER_POLICY;
        None
    }

    /// The moves that may be threats. Whether one is, shows when it is tried.
    fn attacks(&mut self) -> CellSet {
        if !self.has_time_for(BY_OPEN_THREE) {
            return self.fours(Threats::FOUR);
        }
        if self.is_thorough {
            return self.position.empty_cells();
        }
        let Candidates { cells, others_lose_in } = self.position.candidates();
        // The less time is left, the more a move has to build.
        let least = match self.plies_left() {
            Some(..=BY_OPEN_THREE) => Pattern::OpenThree,
            _ => Pattern::OpenTwo,
        };
        let builds_a_line = |&cell: &Cell| {
            let view = self.position.view(self.attacker, cell);
            (0..4).any(|line| view.pattern(line) >= least)
        };
        let must_defend = others_lose_in.is_some();
        if must_defend { cells } else { cells.filter(builds_a_line).collect() }
    }

    /// The number of an attack that has just been played, if the network alone can give one. Most
    /// attacks look so poor that their defences need never be listed.
    pub(super) fn glance_at_attack(&mut self) -> Option<ProofNumber> {
        let needs_network = !self.position.faces_five() && self.position.quick_win().is_none();
        needs_network.then(|| number_of_threat(self.estimate()))
    }

    /// Adds the defender's likely edges, or gives the number of a position that needs none.
    pub(super) async fn expand_defences(&mut self) -> Option<ProofNumber> {
        if self.position.quick_win().is_some() {
            return Some(DISPROVED);
        }
        if self.position.faces_five() {
            let blocks = self.position.blocks();
            self.add_each_defence(blocks).await;
            return None;
        }
        let Some(threat) = self.threat().await else { return Some(DISPROVED) };
        let defences = self.zone(&threat).likely;
        let estimate = self.estimate();
        self.edges.extend(self.ordering.defence_edges(&self.position, defences, estimate));
        self.nodes += NODES_PER_POLICY;
        None
    }

    /// Adds the defender's other edges, once the likely ones have been beaten. It takes a trial of
    /// many points to find them. True if there are any.
    pub(super) async fn expand_unlikely_defences(&mut self, first_edge: usize) -> bool {
        if self.position.faces_five() {
            return false;
        }
        let Some(threat) = self.threat().await else { return false };
        let zone = self.zone(&threat);
        let mut defences = self.unlikely_defences(&threat, &zone);
        // An earlier visit may have added them already.
        for edge in &self.edges[first_edge..] {
            defences.remove(edge.cell);
        }
        let edges_before = self.edges.len();
        self.add_each_defence(defences).await;
        self.edges.len() > edges_before
    }

    /// Plays each of a few `defences`, and adds an edge for it unless it loses at once.
    async fn add_each_defence(&mut self, defences: CellSet) {
        for cell in defences {
            let number = self.with(cell, Self::first_number);
            if number != PROVED {
                self.edges.push(Edge { cell, cost: 0, number });
            }
            self.end_step_if_due().await;
        }
    }

    /// The number of a position with the attacker to move, without a search by threats.
    fn first_number(&mut self) -> ProofNumber {
        if let Some(entry) = self.table.get(self.position.key()) {
            return entry.number;
        }
        if self.known_proof().is_some()
            || self.position.quick_win().is_some() && self.quick_fours().is_some()
        {
            return PROVED;
        }
        if !self.position.faces_five() {
            return self.estimate();
        }
        let blocks = self.position.blocks();
        blocks.map(|block| self.with(block, Self::estimate)).min().unwrap_or(DISPROVED)
    }

    fn estimate(&mut self) -> ProofNumber {
        self.nodes += NODES_PER_VALUE;
        self.ordering.estimate(&self.position, self.attacker)
    }
}
