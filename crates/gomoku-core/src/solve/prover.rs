//! The state of one solve, which all its searches share.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::failures::Failures;
use super::ordering::MoveOrdering;
use super::proof_number::Edge;
use super::table::ProofTable;
use crate::eval::network::Network;
use crate::eval::position::{Cell, Position};
use crate::support::job::yield_now;
use crate::{Colour, Game};

const NODES_PER_STEP: u64 = 384;

pub(super) struct Prover {
    pub(super) position: Position,
    pub(super) attacker: Colour,
    /// Whether every move and every win by fours is tried, and not just the likely ones.
    pub(super) is_thorough: bool,
    pub(super) failures: Failures,
    pub(super) table: ProofTable,
    pub(super) ordering: MoveOrdering,
    /// The moves of the nodes from the root down, end to end.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: u64,
    /// The count of nodes at which this step ends.
    step_end: u64,
    published_nodes: Arc<AtomicU64>,
}

impl Prover {
    pub(super) fn new(
        game: &Game,
        network: Network,
        published_nodes: Arc<AtomicU64>,
        table_entries: usize,
    ) -> Self {
        Self {
            position: Position::with_backend(game, network.backend()),
            attacker: game.to_move(),
            is_thorough: false,
            failures: Failures::new(),
            table: ProofTable::new(table_entries),
            ordering: MoveOrdering::new(network),
            edges: Vec::new(),
            nodes: 0,
            step_end: NODES_PER_STEP,
            published_nodes,
        }
    }

    pub(super) fn defender(&self) -> Colour {
        self.attacker.opponent()
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.nodes += 1;
    }

    /// Plays `cell`, looks, and takes it back.
    pub(super) fn with<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.position.undo();
        seen
    }

    pub(super) fn publish_nodes(&self) {
        self.published_nodes.store(self.nodes, Relaxed);
    }

    /// Hands control back to the caller, if this step has had its share of nodes.
    pub(super) async fn end_step_if_due(&mut self) {
        if self.nodes >= self.step_end {
            self.step_end = self.nodes + NODES_PER_STEP;
            self.publish_nodes();
            yield_now().await;
        }
    }
}
