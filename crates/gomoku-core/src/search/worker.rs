//! The state of one searching thread.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::correction::Corrections;
use super::effort::{Meter, Work};
use super::history::History;
use super::picker::{MoveLists, MovePicker};
use super::table::TableEntry;
use super::tuning::WHOLE;
use super::value::{MAX_EVALUATION, MAX_PLY, Value};
use super::{Noise, Shared, Tuning};
use crate::eval::network::{Accumulator, NAT, Outlook};
use crate::eval::position::{Cell, CellSet, Position};
use crate::support::job::yield_now;
use crate::support::mix::mix;

const NODES_PER_STEP: u64 = 256;

pub(crate) struct Worker {
    pub(super) shared: Arc<Shared>,
    /// 0 for the caller's own thread.
    pub(super) number: usize,
    pub(super) position: Position,
    accumulator: Accumulator,
    pub(super) history: History,
    pub(super) corrections: Corrections,
    pub(super) move_lists: MoveLists,
    /// The moves that the root may try now.
    pub(super) root_moves: CellSet,
    /// By ply: the principal variation from there, last move first.
    pub(super) variations: Vec<Vec<Cell>>,
    /// By ply: the surprisal of the last move that was not forced. It is negative if that move was
    /// the mover's own.
    pub(super) surprisals: [i32; MAX_PLY + 2],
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
        Self {
            number,
            accumulator: Accumulator::new(&shared.network, &position),
            position,
            history: History::new(),
            corrections: Corrections::new(),
            move_lists: MoveLists::new(),
            root_moves: CellSet::default(),
            variations: vec![Vec::new(); MAX_PLY + 2],
            surprisals: [0; _],
            meter: Meter::new(shared.tuning.counts_effort),
            step_nodes: NODES_PER_STEP.min(shared.task.nodes),
            salt: if amplitude == 0 { 0 } else { mix(mix(seed) ^ amplitude as u64) },
            shared,
        }
    }

    pub(super) fn tuning(&self) -> &Tuning {
        &self.shared.tuning
    }

    fn key(&self) -> u64 {
        self.position.key() ^ self.salt
    }

    /// What the transposition table knows of the present position, which is at `ply`.
    pub(super) fn probe(&self, ply: usize) -> Option<TableEntry> {
        self.shared.table.probe(self.key(), ply)
    }

    pub(super) fn store(&self, ply: usize, entry: TableEntry) {
        self.shared.table.store(self.key(), ply, entry);
    }

    /// Plays a move at `ply` that a search of the new position will follow.
    pub(super) fn play(&mut self, ply: usize, cell: Cell, surprisal: i32) {
        self.surprisals[ply + 1] = surprisal;
        self.variations[ply + 1].clear();
        self.history.follow(ply, cell);
        self.shared.table.prefetch(self.position.key_after(cell) ^ self.salt);
        self.position.play(cell);
        self.meter.count(Work::Move);
    }

    /// What the network expects of the present position, with the level's noise.
    pub(super) fn outlook(&mut self) -> Outlook {
        self.meter.count(Work::Evaluation);
        let outlook = self.accumulator.outlook(&self.position);
        let mut value = outlook.value;
        let amplitude = self.shared.task.noise.amplitude;
        if amplitude > 0 {
            value += (mix(self.key()) % (2 * amplitude as u64 + 1)) as Value - amplitude;
        }
        Outlook { value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..outlook }
    }

    /// The static evaluation at `ply`, below the root. A search picks the best of many values, and
    /// so favours the network's mistakes. To temper that, a value counts against the side that
    /// played an unlikely move, and is corrected by the errors found so far.
    pub(super) fn corrected_outlook(&mut self, ply: usize) -> Outlook {
        let outlook = self.outlook();
        let (us, last_moves) = (self.position.to_move(), self.history.last_moves(ply));
        let value = outlook.value
            + self.surprisals[ply] * self.tuning().surprisal_penalty / NAT
            + self.corrections.after(us, last_moves, self.tuning());
        Outlook { value: value.clamp(-MAX_EVALUATION, MAX_EVALUATION), ..outlook }
    }

    /// Scores `cells` by the policy and their history. The list must be given back to
    /// [`MoveLists::close`].
    pub(super) fn order_moves(&mut self, cells: CellSet, ply: usize) -> MovePicker {
        self.meter.count(Work::Policy { moves: cells.len() });
        let sharpness = self.tuning().policy_sharpness;
        let bonus = self.history.bonuses(self.position.to_move(), ply, &self.shared.tuning);
        self.move_lists.open(|list| {
            self.accumulator.policy(
                &self.position,
                cells,
                #[inline(always)]
                |cell, logit| list.push(cell, logit * sharpness / WHOLE + bonus(cell)),
            );
        })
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
