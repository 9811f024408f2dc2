//! The state of one searching thread, and what the threads share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::history::History;
use super::picker::Candidate;
use super::value::{MAX_EVALUATION, MAX_PLY, Value};
use super::{Progress, Table, Task, Tuning};
use crate::eval::network::{Evaluator, Network};
use crate::eval::position::{Cell, CellSet, Position};
use crate::support::job::pause;
use crate::support::mix::mix;

/// Nodes between two yields.
const SLICE: u64 = 256;

/// Seeded noise on the evaluation, which varies play and weakens it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blur {
    pub(crate) seed: u64,
    pub(crate) amplitude: Value,
}

/// One search, as all its threads see it.
pub(crate) struct Shared {
    pub(crate) task: Task,
    pub(crate) table: Arc<Table>,
    pub(crate) network: Arc<Network>,
    pub(crate) tuning: Tuning,
    pub(crate) nodes: AtomicU64,
    /// As the caller last gave it.
    pub(crate) elapsed_micros: AtomicU64,
    pub(crate) finished: AtomicBool,
    pub(crate) progress: Mutex<Progress>,
}

impl Shared {
    pub(crate) fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Worker {
    pub(super) shared: Arc<Shared>,
    /// 0 for the caller's own thread.
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) evaluator: Evaluator,
    pub(super) history: History,
    /// The move lists of the nodes from the root down, end to end.
    pub(super) candidates: Vec<Candidate>,
    /// The moves that the root may try now.
    pub(super) root_moves: CellSet,
    /// By ply: the principal line from there, last move first.
    pub(super) lines: Vec<Vec<Cell>>,
    /// Nodes not yet added to the shared count, and how many there may be before a yield.
    pub(super) nodes: u64,
    slice: u64,
    /// Keeps blurred values apart from all others in the table.
    salt: u64,
}

impl Worker {
    pub(crate) fn new(shared: Arc<Shared>, number: usize) -> Self {
        let position = shared.task.position.clone();
        let Blur { seed, amplitude } = shared.task.blur;
        Self {
            number,
            evaluator: Evaluator::new(&shared.network, &position),
            position,
            history: History::new(),
            candidates: Vec::with_capacity(1024),
            root_moves: CellSet::default(),
            lines: vec![Vec::new(); MAX_PLY + 2],
            nodes: 0,
            slice: SLICE.min(shared.task.nodes),
            salt: if amplitude == 0 { 0 } else { mix(mix(seed) ^ amplitude as u64) },
            shared,
        }
    }

    pub(super) fn key(&self) -> u64 {
        self.position.key() ^ self.salt
    }

    /// Plays a move that a search of the new position will follow.
    pub(super) fn play(&mut self, ply: usize, cell: Cell) {
        self.history.follow(ply, cell);
        self.shared.table.prefetch(self.position.key_after(cell) ^ self.salt);
        self.position.play(cell);
        self.nodes += 1;
    }

    pub(super) fn evaluate(&mut self) -> Value {
        let mut value = self.evaluator.value(&self.position);
        let amplitude = self.shared.task.blur.amplitude;
        if amplitude > 0 {
            value += (mix(self.key()) % (2 * amplitude as u64 + 1)) as Value - amplitude;
        }
        value.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    pub(super) fn slice_is_over(&self) -> bool {
        self.nodes >= self.slice
    }

    pub(super) fn count_nodes(&mut self) {
        let nodes = std::mem::take(&mut self.nodes);
        let total = self.shared.nodes.fetch_add(nodes, Relaxed) + nodes;
        self.slice = SLICE.min(self.shared.task.nodes.saturating_sub(total));
    }

    /// Hands control back to whoever polls the search.
    pub(super) async fn rest(&mut self) {
        self.count_nodes();
        pause().await;
    }
}
