//! Depth-first proof-number search over threats. Stones are never taken off, so the graph of
//! positions has no cycles.

use super::proof_number::{DISPROVED, PROVED, ProofNumber, select_attack, select_defence};
use super::prover::Prover;
use super::table::ProofEntry;
use crate::eval::position::Cell;

impl Prover {
    /// Searches until the position is decided or its number reaches `threshold`, and gives it.
    pub(super) async fn prove(&mut self, threshold: ProofNumber) -> ProofNumber {
        self.prove_after(None, threshold).await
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
        let first_edge = self.edges.len();
        let nodes_before = self.nodes;
        let decided = if self.table.load_edges(&entry, &mut self.edges) {
            None
        } else if self.position.to_move() == self.attacker {
            self.expand_attacks(last)
        } else {
            self.expand_defences().await
        };
        entry.number = match decided {
            Some(number) => number,
            None => self.follow_edges(first_edge, last, threshold, &mut entry.best).await,
        };

        let work = u32::try_from(self.nodes - nodes_before).unwrap_or(u32::MAX);
        entry.work = entry.work.saturating_add(work);
        // A disproof that took no work is as quickly found again.
        if entry.work > 0 || entry.number != DISPROVED {
            self.table.save(entry, &self.edges[first_edge..]);
        }
        self.edges.truncate(first_edge);
        entry.number
    }

    /// Searches the most proving edge again and again, until the node is decided or reaches
    /// `threshold`. Gives the node's number, and leaves the last move searched in `best`.
    async fn follow_edges(
        &mut self,
        first_edge: usize,
        last: Option<Cell>,
        threshold: ProofNumber,
        best: &mut Cell,
    ) -> ProofNumber {
        let is_attacking = self.position.to_move() == self.attacker;
        let select = if is_attacking { select_attack } else { select_defence };
        loop {
            let selection = select(&self.edges[first_edge..], threshold);
            if selection.number == PROVED || selection.number >= threshold {
                return selection.number;
            }
            let place = first_edge + selection.index;
            let cell = self.edges[place].cell;
            self.play(cell);
            let number = Box::pin(self.prove_after(Some(cell), selection.threshold)).await;
            self.position.undo();
            self.edges[place].number = number;
            *best = cell;
            if let Some(defence) = last.filter(|_| is_attacking && number == PROVED) {
                self.ordering.note_win(defence, cell);
            }
        }
    }
}
