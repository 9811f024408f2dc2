//! The state of one searching thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::context::Context;
use super::effort::{Meter, Work};
use super::experience::Experience;
use super::path::Path;
use super::picker::MoveLists;
use super::ranking::Ranking;
use super::table::TableEntry;
use super::value::MAX_PLY;
use super::{Noise, Shared, Tuning};
use crate::eval::network::Accumulator;
use crate::eval::position::{Cell, CellSet, Position};
use crate::support::job::yield_now;
use crate::support::mix::mix;

const NODES_PER_STEP: u64 = 256;

pub(crate) struct Worker {
    pub(super) shared: Arc<Shared>,
    /// 0 for the caller's own thread.
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) accumulator: Accumulator,
    pub(super) experience: Experience,
    /// Whether that comes from the last search, and goes on to the next.
    shares_experience: bool,
    pub(super) move_lists: MoveLists,
    pub(super) ranking: Ranking,
    /// The moves that the root may try now.
    pub(super) root_moves: CellSet,
    /// By ply: the principal variation from there, last move first.
    pub(super) variations: Vec<Vec<Cell>>,
    pub(super) path: Path,
    /// The nodes of this step, which the shared count does not yet include.
    pub(super) meter: Meter,
    /// The nodes after which this step ends.
    step_nodes: u64,
    /// Changes every key, to keep noisy values apart from all others in the table.
    salt: u64,
}

impl Worker {
    pub(crate) fn new(shared: Arc<Shared>, number: usize) -> Self {
        let position = shared.task.position.clone();
        let Noise { seed, amplitude } = shared.task.noise;
        // What is learnt from noise is kept apart, as it is in the table.
        let shares_experience = number == 0 && amplitude == 0;
        let earlier = if shares_experience { shared.memory.experience().take() } else { None };
        Self {
            number,
            accumulator: Accumulator::new(&shared.network, &position),
            position,
            experience: earlier.map_or_else(Experience::blank, Experience::faded),
            shares_experience,
            move_lists: MoveLists::new(),
            ranking: Ranking::default(),
            root_moves: CellSet::default(),
            variations: vec![Vec::new(); MAX_PLY + 2],
            path: Path::new(),
            meter: Meter::new(shared.tuning.counts_effort),
            step_nodes: NODES_PER_STEP.min(shared.task.nodes),
            salt: if amplitude == 0 { 0 } else { mix(mix(seed) ^ amplitude as u64) },
            shared,
        }
    }

    pub(super) fn tuning(&self) -> &Tuning {
        &self.shared.tuning
    }

    pub(super) fn key(&self) -> u64 {
        self.position.key() ^ self.salt
    }

    /// What the transposition table knows of the present position, which is at `ply`.
    pub(super) fn probe(&self, ply: usize) -> Option<TableEntry> {
        self.shared.memory.table.probe(self.key(), ply)
    }

    pub(super) fn store(&self, ply: usize, entry: TableEntry) {
        self.shared.memory.table.store(self.key(), ply, entry);
    }

    /// Plays a move at `ply` that a search of the new position will follow.
    pub(super) fn play(&mut self, ply: usize, cell: Cell, surprisal: i32) {
        self.variations[ply + 1].clear();
        self.path.follow(ply, cell, surprisal);
        let key = self.position.key_after(cell);
        self.shared.memory.table.prefetch(key ^ self.salt);
        self.shared.memory.shortlists.prefetch(key);
        self.position.play(cell);
        self.meter.count(Work::Move);
    }

    /// Finds the context of the present position, which is at `ply`, and notes it on the path.
    pub(super) fn find_context(&mut self, ply: usize) {
        let last_move = |plies| self.path.before(ply, plies).and_then(|visit| visit.last_move);
        self.path[ply].context = Context::of(&self.position, [last_move(1), last_move(0)]);
    }

    pub(super) fn step_is_over(&self) -> bool {
        self.meter.nodes() >= self.step_nodes
    }

    pub(super) fn publish_nodes(&mut self) {
        let nodes = self.meter.take_nodes();
        let total = self.shared.nodes.fetch_add(nodes, Relaxed) + nodes;
        self.step_nodes = NODES_PER_STEP.min(self.shared.task.nodes.saturating_sub(total));
    }

    /// Hands control back to whoever polls the search.
    pub(super) async fn end_step(&mut self) {
        self.publish_nodes();
        yield_now().await;
    }
}

/// A search is stopped by dropping it, so this is the one place that every search passes.
impl Drop for Worker {
    fn drop(&mut self) {
        if self.shares_experience {
            *self.shared.memory.experience() = Some(std::mem::take(&mut self.experience));
        }
    }
}
