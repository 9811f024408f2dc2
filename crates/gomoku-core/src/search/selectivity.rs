//! How deeply each move is searched, and which moves are not searched at all.

use super::Worker;
use super::logarithm::ln;
use super::node::{Interior, Node};
use super::table::Bound;
use super::value::*;
use crate::eval::network::NAT;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;

/// The evaluation's shortfall against alpha counts only within these bounds.
const LEAST_SHORTFALL: Value = -200;
const MOST_SHORTFALL: Value = 600;
/// The denominators of `Tuning::surprisal_shortfall` and of the move counts.
const SHORTFALL_SCALE: i32 = 64;
const COUNT_SCALE: i32 = 16;
/// A singular search trusts a stored value that comes from a search this much shallower.
const SINGULAR_DEPTH_SLACK: Depth = 3 * PLY;

/// The depth by which a node's moves are pruned. The root prunes as if it were far deeper, since a
/// move that it skips can never be played.
fn pruning_depth(node: Node) -> Depth {
    if node.is_root() { 2 * (node.depth + PLY) } else { node.depth }
}

impl Worker {
    /// The depth that a move takes. Forcing play takes less than a ply, and so is followed farther.
    pub(super) fn depth_cost(&self, cell: Cell) -> Depth {
        let us = self.position.to_move();
        if self.position.makes(us, cell, Threats::FOUR) {
            self.tuning().four_cost
        } else if self.position.can_make(us.opponent(), Threats::WINNING_FOUR) {
            self.tuning().defence_cost
        } else if self.position.makes(us, cell, Threats::THREE) {
            self.tuning().three_cost
        } else {
            PLY
        }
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
            - tuning.surprisal_shortfall * shortfall / SHORTFALL_SCALE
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
        is_due.then_some(Interior { node, entry, excludes_table_move: true })
    }
}
