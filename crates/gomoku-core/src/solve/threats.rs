//! Depth-first proof-number search over threats. Stones are never taken off, so the graph of
//! positions has no cycles.

use super::proof_number::{DISPROVED, PROVED, ProofNumber, select_attack, select_defence};
use super::prover::Prover;
use super::table::ProofEntry;
use crate::eval::position::Cell;

/// Where a visit to a position began: among the edges, and in the count of nodes.
#[derive(Clone, Copy)]
struct Start {
    first_edge: usize,
    nodes: u64,
}

impl Prover {
    /// Searches until the position is decided or its number reaches `threshold`, and gives it.
    pub(super) async fn prove(&mut self, threshold: ProofNumber) -> ProofNumber {
        self.prove_after(None, threshold).await
    }

    /// Searches until the position is decided, or for about so many `nodes`.
    pub(super) async fn prove_for(&mut self, nodes: u64) -> ProofNumber {
        self.node_limit = self.nodes.saturating_add(nodes);
        let number = self.prove(DISPROVED).await;
        self.node_limit = u64::MAX;
        number
    }

    /// `last` is the move that led here.
    async fn prove_after(&mut self, last: Option<Cell>, threshold: ProofNumber) -> ProofNumber {
        let key = self.position.key();
        let stored = self.table.get(key);
        if let Some(ProofEntry { number, .. }) = stored
            && (number == PROVED || number >= threshold)
        {
            return number;
        }
        self.end_step_if_due().await;
        if self.table.is_crowded() {
            self.table.grow().await;
        }

        let mut entry = stored.unwrap_or(ProofEntry::new(key));
        let start = Start { first_edge: self.edges.len(), nodes: self.nodes };
        let is_defending = self.position.to_move() != self.attacker;
        let glance = (is_defending && stored.is_none()).then(|| self.glance_at_attack()).flatten();
        let settled = if glance.is_some_and(|number| number >= threshold) {
            glance
        } else if self.table.load_edges(&entry, &mut self.edges) {
            None
        } else if is_defending {
            self.expand_defences().await
        } else {
            self.expand_attacks(last)
        };
        entry.number = match settled {
            Some(number) => number,
            None => self.follow_edges(start, last, threshold, &mut entry).await,
        };
        if is_defending
            && entry.number == PROVED
            && self.expand_unlikely_defences(start.first_edge).await
        {
            entry.number = self.follow_edges(start, last, threshold, &mut entry).await;
        }

        entry.work = self.work(&entry, start);
        // A disproof that took no work is as quickly found again.
        if entry.work > 0 || entry.number != DISPROVED {
            self.table.save(entry, &self.edges[start.first_edge..]);
        }
        self.edges.truncate(start.first_edge);
        entry.number
    }

    /// The nodes spent on a position, in earlier visits and in this one.
    fn work(&self, entry: &ProofEntry, start: Start) -> u32 {
        entry.work.saturating_add((self.nodes - start.nodes).try_into().unwrap_or(u32::MAX))
    }

    /// Searches the most proving edge again and again, until the node is decided or reaches
    /// `threshold`. Gives the node's number, and leaves the last move searched in `entry`.
    async fn follow_edges(
        &mut self,
        start: Start,
        last: Option<Cell>,
        threshold: ProofNumber,
        entry: &mut ProofEntry,
    ) -> ProofNumber {
        let is_attacking = self.position.to_move() == self.attacker;
        let select = if is_attacking { select_attack } else { select_defence };
        loop {
            let selection = select(&self.edges[start.first_edge..], threshold);
            let is_spent = self.nodes >= self.node_limit;
            if selection.number == PROVED || selection.number >= threshold || is_spent {
                return selection.number;
            }
            let by_work = self.ordering.trust.least_after(self.work(entry, start));
            if by_work >= threshold {
                return by_work;
            }
            let place = start.first_edge + selection.index;
            let cell = self.edges[place].cell;
            self.play(cell);
            let number = Box::pin(self.prove_after(Some(cell), selection.threshold)).await;
            self.position.undo();
            self.edges[place].number = number;
            entry.best = cell;
            if let Some(defence) = last.filter(|_| is_attacking && number == PROVED) {
                self.ordering.history.note_win(defence, cell);
            }
        }
    }
}
