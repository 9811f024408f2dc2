//! The state of one solve, which all its searches share.

use std::collections::BTreeMap;

use super::failures::Failures;
use super::ordering::MoveOrdering;
use super::progress::SharedProgress;
use super::proof_number::Edge;
use super::table::ProofTable;
use crate::eval::network::Network;
use crate::eval::position::{Cell, Position};
use crate::support::job::yield_now;
use crate::{Colour, Game, Proof};

const NODES_PER_STEP: u64 = 384;

pub(super) struct Prover {
    pub(super) position: Position,
    root_frames: usize,
    pub(super) attacker: Colour,
    /// Whether every move and every win by fours is tried, and not just the likely ones.
    pub(super) is_thorough: bool,
    /// The most plies that a proof may take, once a first one has been found.
    pub(super) most_plies: Option<u32>,
    /// The proofs read out of the table so far, by the key of the position that they start from.
    pub(super) extracted: BTreeMap<u64, Proof>,
    pub(super) failures: Failures,
    pub(super) table: ProofTable,
    pub(super) ordering: MoveOrdering,
    /// The moves of the nodes from the root down, end to end.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: u64,
    /// The count of nodes at which the search by threats gives up.
    pub(super) node_limit: u64,
    /// The count of nodes at which this step ends.
    step_end: u64,
    pub(super) progress: SharedProgress,
}

impl Prover {
    pub(super) fn new(
        game: &Game,
        network: Network,
        progress: SharedProgress,
        table_entries: usize,
    ) -> Self {
        let position = Position::with_backend(game, network.backend());
        Self {
            root_frames: position.frames().len(),
            position,
            attacker: game.to_move(),
            is_thorough: false,
            most_plies: None,
            extracted: BTreeMap::new(),
            failures: Failures::new(),
            table: ProofTable::new(table_entries),
            ordering: MoveOrdering::new(network),
            edges: Vec::new(),
            nodes: 0,
            node_limit: u64::MAX,
            step_end: NODES_PER_STEP,
            progress,
        }
    }

    pub(super) fn defender(&self) -> Colour {
        self.attacker.opponent()
    }

    /// The moves and passes made since the position that is being solved.
    pub(super) fn depth(&self) -> u32 {
        (self.position.frames().len() - self.root_frames) as u32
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
        self.progress.lock().nodes = self.nodes;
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
