//! The steps that may settle a node before any of its moves is tried.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Worker;
use super::node::{Interior, Node};
use super::table::{Bound, TableEntry};
use super::tuning::WHOLE;
use super::value::*;
use crate::eval::pattern::Threats;
use crate::eval::position::Win;

/// Only nodes shallower than this are pruned on their evaluation alone.
const PRUNING_DEPTH: Depth = 12 * PLY;
/// Only nodes deeper than this are reduced for having no table move.
const INTERNAL_REDUCTION_DEPTH: Depth = 3 * PLY;
/// A stored search may be this much shallower than a node that it settles. Depths are so fine that
/// two ways to one position seldom give quite the same.
const TABLE_DEPTH_SLACK: Depth = 3;
/// Razoring takes these 64ths of the depth of an earlier search that failed low as done.
const RAZOR_CREDIT: i32 = 20;

/// `Break` with the node's value, if the step settles it.
type Step = ControlFlow<Value>;

/// The moves that an unsettled node has to try.
pub(super) enum Moves {
    /// The opponent threatens a five.
    Blocks,
    Any(Interior),
}

impl Worker {
    /// Takes the cheapest steps first, and stops at the first that gives the node's value.
    pub(super) fn enter(&mut self, node: Node) -> ControlFlow<Value, Moves> {
        if node.is_principal() {
            self.variations[node.ply].clear();
        }
        self.end_if_decided(node)?;
        prune_by_distance_to_win(node)?;
        if self.position.faces_five() {
            return Continue(Moves::Blocks);
        }
        prune_by_distance_to_loss(node)?;

        let stored = self.probe(node.ply);
        cut_by_table(node, stored)?;
        let mut entry = stored.unwrap_or_else(|| {
            self.find_context(node.ply);
            TableEntry::of_outlook(self.corrected_outlook(node.ply))
        });
        let estimate = entry.estimate();
        let fails_high = self.is_futile_for_opponent(node, entry) || stands_pat(node, estimate);
        let fails_low = self.is_razored(node, entry);
        // The reductions go by the entry as it is before the search by fours adds to it.
        let first_entry = entry;

        // The evaluation is blind to a win by fours, which matters unless it is high enough as it is.
        if !fails_high {
            self.search_by_fours(node, &mut entry, stored.is_none())?;
        }
        if fails_high || fails_low || node.depth <= 0 {
            if stored != Some(entry) {
                self.store(node.ply, entry);
            }
            return Break(value_unsearched(node, estimate));
        }
        if stored.is_some() {
            self.find_context(node.ply);
        }
        let reduced =
            Node { depth: node.depth - self.internal_reduction(node, first_entry), ..node };
        let spared = self.calm_reduction(reduced, first_entry);
        let node = Node { depth: reduced.depth - spared, ..node };
        Continue(Moves::Any(Interior { spared, ..Interior::new(node, entry) }))
    }

    /// A win that the threats alone show needs no search, and neither does a full board.
    fn end_if_decided(&mut self, node: Node) -> Step {
        if let Some(win) = self.position.quick_win() {
            return Break(win_in(win.plies, node.ply));
        }
        if self.position.is_full() || node.ply >= MAX_PLY {
            return Break(DRAW);
        }
        Continue(())
    }

    /// Reverse futility pruning: so far above beta, the opponent is unlikely to catch up in the
    /// depth that is left. The margin grows with the fall that the network expects, and is wider
    /// while an open three has to be answered.
    fn is_futile_for_opponent(&self, node: Node, entry: TableEntry) -> bool {
        if !may_prune(node) {
            return false;
        }
        let tuning = self.tuning();
        let them = self.position.to_move().opponent();
        let is_threatened = self.position.can_make(them, Threats::WINNING_FOUR);
        let slope = tuning.futility_slope + i32::from(is_threatened) * tuning.futility_threatened;
        let falls = at_depth(tuning.futility_fall_base, tuning.futility_fall_slope, node);
        let margin =
            at_depth(tuning.futility_base, slope, node) + entry.fall.size() * falls / WHOLE;
        entry.estimate() - margin.max(0) >= node.beta
    }

    /// Razoring: so far below alpha, only a win by fours is likely to help. The margin grows with
    /// the rise that the network expects, and with the depth that has not been searched before.
    fn is_razored(&self, node: Node, entry: TableEntry) -> bool {
        if !may_prune(node) {
            return false;
        }
        let tuning = self.tuning();
        let has_failed_low = entry.bound.contains(Bound::UPPER) && entry.value <= node.alpha;
        let credit = if has_failed_low { entry.depth * RAZOR_CREDIT / WHOLE } else { 0 };
        let node = Node { depth: lessened(node.depth, credit), ..node };
        let rises = at_depth(tuning.razor_rise_base, tuning.razor_rise_slope, node);
        let margin = at_depth(tuning.razor_base, tuning.razor_slope, node)
            + entry.rise.size() * rises / WHOLE;
        entry.estimate() + margin.max(0) <= node.alpha
    }

    /// Internal iterative reduction: a deep node with no table move was of little interest to the
    /// last iteration, and its moves will be poorly ordered.
    fn internal_reduction(&self, node: Node, entry: TableEntry) -> Depth {
        let applies = entry.best.is_none() && node.depth > INTERNAL_REDUCTION_DEPTH;
        if applies { self.tuning().internal_reduction } else { 0 }
    }

    /// The quiescence search. It is tried once for a position, and not at a leaf that looks so bad
    /// that a win is improbable. What it finds goes into `entry`.
    fn search_by_fours(&mut self, node: Node, entry: &mut TableEntry, is_new: bool) -> Step {
        let is_leaf = node.depth <= 0;
        let floor =
            self.tuning().fours_floor - entry.rise.nats_times(self.tuning().fours_floor_rise);
        if entry.tried_fours || is_leaf && entry.evaluation <= floor {
            return Continue(());
        }
        let Some(win) = self.win_by_fours() else {
            entry.tried_fours = true;
            if is_new {
                // With no win by fours, the evaluation is all that a leaf is worth.
                entry.bound = Bound::EXACT;
            }
            return Continue(());
        };
        entry.best = Some(win.first);
        entry.value = win_in(win.plies, node.ply);
        entry.bound = Bound::LOWER;
        if entry.value < node.beta && !is_leaf {
            // The window asks for a quicker win than this.
            return Continue(());
        }
        self.store(node.ply, *entry);
        Break(entry.value)
    }
}

/// Mate distance pruning: a node with no quick win cannot improve on a win by a winning four.
fn prune_by_distance_to_win(node: Node) -> Step {
    if node.alpha >= win_in(Win::BY_WINNING_FOUR, node.ply) {
        Break(node.alpha)
    } else {
        Continue(())
    }
}

/// Likewise, a node that faces no five cannot lose sooner than to a winning four.
fn prune_by_distance_to_loss(node: Node) -> Step {
    let soonest_loss = loss_in(1 + Win::BY_WINNING_FOUR, node.ply);
    if node.beta <= soonest_loss { Break(node.beta) } else { Continue(()) }
}

/// The transposition cutoff: a stored bound on the right side of the window settles a node that
/// needs no exact value. It must come from a search as deep, unless it is a proved win that fails
/// high or a proved loss that fails low.
fn cut_by_table(node: Node, stored: Option<TableEntry>) -> Step {
    let Some(entry) = stored.filter(|_| !node.is_principal()) else { return Continue(()) };
    let fails_high = entry.value >= node.beta;
    let needed = if fails_high { Bound::LOWER } else { Bound::UPPER };
    let is_proof = is_decided(entry.value) && (entry.value > DRAW) == fails_high;
    let is_deep_enough = entry.depth >= lessened(node.depth, TABLE_DEPTH_SLACK);
    if entry.bound.contains(needed) && (is_deep_enough || is_proof) {
        Break(entry.value)
    } else {
        Continue(())
    }
}

/// `depth` less `amount`, except that this makes a leaf of no node, and leaves a leaf as it is.
fn lessened(depth: Depth, amount: Depth) -> Depth {
    (depth - amount).max(depth.min(1))
}

/// A number that grows with the depth of `node`.
fn at_depth(base: i32, per_ply: i32, node: Node) -> i32 {
    base + per_ply * node.depth / PLY
}

/// The value of a node whose moves are not tried. A leaf is worth its `estimate`. A pruned node
/// fails hard, since its margin vouches only for the side of the window that it lies on.
fn value_unsearched(node: Node, estimate: Value) -> Value {
    let is_pruned = node.depth > 0;
    let is_sure = is_decided(estimate) || is_decided(node.alpha);
    if is_pruned && !is_sure { estimate.clamp(node.alpha, node.beta) } else { estimate }
}

/// Standing pat: at a leaf, the side to move need not play its fours to reach beta.
fn stands_pat(node: Node, estimate: Value) -> bool {
    node.depth <= 0 && estimate >= node.beta
}

/// An evaluation can neither stand in for an exact value nor tell one forced result from another.
fn may_prune(node: Node) -> bool {
    !node.is_principal() && node.depth < PRUNING_DEPTH && !is_decided(node.beta)
}
