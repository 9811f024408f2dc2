//! How deeply each move is searched, and which moves are not searched at all.

use super::Worker;
use super::logarithm::ln;
use super::node::{Interior, Node};
use super::table::{Bound, TableEntry};
use super::tuning::WHOLE;
use super::value::*;
use crate::eval::network::NAT;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;

/// The evaluation's shortfall against alpha counts only within these bounds.
const LEAST_SHORTFALL: Value = -200;
const MOST_SHORTFALL: Value = 600;
/// A move's surprisal counts against its depth and its value only up to this.
pub(super) const GREATEST_SURPRISAL: i32 = 6 * NAT;
/// A calm node's shortfall is measured in expected rises, each this much larger than the network
/// says. It counts up to so many of them, and for the depth up to this.
const LEAST_RISE: Value = 30;
const MOST_RISES_SHORT: i32 = 4;
const DEEPEST_CALM: Depth = 12 * PLY;
/// The denominator of the move counts.
const COUNT_SCALE: i32 = 16;
/// A singular search trusts a stored value that comes from a search this much shallower.
const SINGULAR_DEPTH_SLACK: Depth = 3 * PLY;

/// The depth by which a node's moves are pruned. The root prunes as if it were far deeper, since a
/// move that it skips can never be played.
fn pruning_depth(node: Node) -> Depth {
    if node.is_root() { 2 * (node.depth + PLY) } else { node.depth }
}

impl Worker {
    /// The depth that a move takes. Forcing play takes less than a ply, and so is followed farther,
    /// as is likely play below the root.
    pub(super) fn depth_cost(&self, node: Node, cell: Cell, surprisal: i32) -> Depth {
        let (us, tuning) = (self.position.to_move(), self.tuning());
        let by_kind = if self.position.makes(us, cell, Threats::FOUR) {
            tuning.four_cost
        } else if self.position.can_make(us.opponent(), Threats::WINNING_FOUR) {
            tuning.defence_cost
        } else if self.position.makes(us, cell, Threats::THREE) {
            tuning.three_cost
        } else {
            PLY
        };
        let surprisal = if node.is_root() { 0 } else { surprisal.min(GREATEST_SURPRISAL) };
        (by_kind + tuning.surprisal_cost * surprisal / NAT).max(1)
    }

    /// The depth that a calm node is spared: one where the network expects little swing towards
    /// the window. A node below the window is spared more the farther below it lies.
    pub(super) fn calm_reduction(&self, node: Node, entry: TableEntry) -> Depth {
        let (tuning, estimate) = (self.tuning(), entry.estimate());
        if node.is_principal() || is_decided(node.beta) || is_decided(estimate) {
            return 0;
        }
        let reduction = if estimate >= node.beta {
            tuning.calm_high_base - entry.fall.nats_times(tuning.calm_high_fall)
        } else {
            let rise = entry.rise.size() + LEAST_RISE;
            let shortfall = (node.alpha - estimate).min(MOST_RISES_SHORT * rise);
            let depth = node.depth.min(DEEPEST_CALM);
            tuning.calm_low_base - entry.rise.nats_times(tuning.calm_low_rise)
                + shortfall * depth / rise * tuning.calm_low_shortfall / (PLY * PLY)
        };
        reduction.min(node.depth - 1).max(0)
    }

    /// Move count pruning: a shallow node that has tried a few moves gives up on the rest.
    pub(super) fn has_tried_enough(&self, node: Node, tried: u32) -> bool {
        let tuning = self.tuning();
        let enough = tuning.count_base + tuning.count_slope * pruning_depth(node) / PLY;
        COUNT_SCALE * tried as i32 >= enough
    }

    /// Policy pruning: moves with a greater surprisal than this are skipped. A node that stands
    /// well below alpha skips more, since an unlikely move seldom saves it.
    pub(super) fn surprisal_limit(&self, &Interior { node, entry, .. }: &Interior) -> i32 {
        let shortfall = if node.is_root() || is_decided(node.alpha) {
            0
        } else {
            (node.alpha - entry.evaluation).clamp(LEAST_SHORTFALL, MOST_SHORTFALL)
        };
        let tuning = self.tuning();
        tuning.surprisal_base + tuning.surprisal_slope * pruning_depth(node) / PLY
            - tuning.surprisal_shortfall * shortfall / WHOLE
    }

    /// Late move reduction: how much shallower the first search of a node's `number`th move is. It
    /// grows with the move's surprisal, with its number and with the depth.
    pub(super) fn late_move_reduction(&self, node: Node, number: u32, surprisal: i32) -> Depth {
        if number == 1 {
            return 0;
        }
        let tuning = self.tuning();
        let ln_plies = ln(node.depth.max(PLY) as u32) - ln(PLY as u32);
        let lateness = ln(number) * ln_plies / NAT;
        tuning.reduction_base
            + (tuning.reduction_surprisal * surprisal + tuning.reduction_lateness * lateness) / NAT
            - i32::from(node.is_principal()) * tuning.reduction_principal
            - i32::from(node.is_root()) * tuning.reduction_root
            + i32::from(node.expects_cut) * tuning.reduction_cut
    }

    /// The search that tells whether a deep node's table move is singular, which means that every
    /// other move is worse by a margin. `None` if the node is too shallow or too little is known.
    pub(super) fn singular_search(
        &self,
        &Interior { node, entry, .. }: &Interior,
    ) -> Option<Interior> {
        let tuning = self.tuning();
        let is_due = !node.is_root()
            && node.depth >= tuning.singular_depth
            && entry.bound.contains(Bound::LOWER)
            && entry.depth >= node.depth - SINGULAR_DEPTH_SLACK
            && !is_decided(entry.value);
        let beta = entry.value - tuning.singular_margin * node.depth / PLY;
        let node = Node { alpha: beta - 1, beta, depth: node.depth / 2, ..node };
        is_due.then_some(Interior { excludes_table_move: true, ..Interior::new(node, entry) })
    }
}
