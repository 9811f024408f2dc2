//! The loop over a node's moves.

use std::ops::ControlFlow::{Break, Continue};

use super::Worker;
use super::entering::Moves;
use super::history::Outcome;
use super::node::{Interior, Node};
use super::picker::{MovePicker, Pick};
use super::selectivity::GREATEST_SURPRISAL;
use super::table::{Bound, TableEntry};
use super::tuning::WHOLE;
use super::value::*;
use crate::eval::position::{Cell, Win};
use crate::support::job::Boxed;

/// The depth that a table move loses where a cut is expected and it proves not to be singular.
const NEGATIVE_EXTENSION: Depth = 3 * PLY / 4;

/// How far a node has come through its moves.
struct MoveLoop {
    /// The table's move, until it has been tried.
    table_move: Option<Cell>,
    /// Made only once the table's move has failed to cut, since the policy is dear.
    picker: Option<MovePicker>,
    /// Whether the picker may still lack some unlikely moves.
    has_others: bool,
    tried: u32,
    best_value: Value,
    /// The last move that raised alpha.
    best_move: Option<Cell>,
}

impl Worker {
    /// The value of the present position. It fails soft: a value outside the window is a bound.
    async fn search(&mut self, node: Node) -> Value {
        match self.enter(node) {
            Break(value) => value,
            Continue(Moves::Blocks) => self.search_blocks(node).await,
            Continue(Moves::Any(interior)) => self.search_moves(interior).await,
        }
    }

    /// Tries the blocks of a five. They are forced, so they take no depth.
    fn search_blocks(&mut self, mut node: Node) -> Boxed<'_, Value> {
        Box::pin(async move {
            let mut best_value = loss_in(1 + Win::BY_FIVE, node.ply);
            let is_principal = node.is_principal();
            for cell in self.position.blocks() {
                self.play(node.ply, cell, -self.path[node.ply].surprisal);
                let value = -self.search(node.child(node.depth)).await;
                self.position.undo();
                if value > best_value && is_principal {
                    self.extend_variation(node.ply, cell);
                }
                best_value = best_value.max(value);
                node.alpha = node.alpha.max(value);
                if best_value >= node.beta {
                    break;
                }
            }
            best_value
        })
    }

    /// Tries a node's moves, the table's first and then the likeliest by the policy.
    pub(super) fn search_moves(&mut self, interior: Interior) -> Boxed<'_, Value> {
        Box::pin(async move {
            // This copy's alpha rises as better moves are found.
            let mut node = interior.node;
            let is_principal = node.is_principal();
            let mut moves = self.start_move_loop(&interior);
            while let Some(Pick { cell, surprisal }) = self.next_move(&interior, &mut moves) {
                if self.step_is_over() {
                    self.end_step().await;
                }
                let is_table_move = Some(cell) == interior.entry.best;
                let mut depth = node.depth - self.depth_cost(node, cell, surprisal);

                if is_table_move && let Some(others) = self.singular_search(&interior) {
                    let value = self.search_moves(others).await;
                    if value < others.node.beta {
                        // Singular extension: all depends on this move, so look at it more deeply.
                        depth += self.tuning().singular_extension;
                    } else if value >= node.beta && !is_principal {
                        // Multi-cut: another move reaches beta as well, so one of them will hold.
                        return value;
                    } else if interior.entry.value >= node.beta || node.expects_cut {
                        // Negative extension: if this move fails to cut, another probably will.
                        depth -= NEGATIVE_EXTENSION;
                    }
                }

                moves.tried += 1;
                let reduction = self.late_move_reduction(interior.node, moves.tried, surprisal);
                self.play(node.ply, cell, surprisal.min(GREATEST_SURPRISAL));
                let value = self.search_child(node, depth, reduction, moves.tried == 1).await;
                self.position.undo();

                moves.best_value = moves.best_value.max(value);
                if value <= node.alpha {
                    continue;
                }
                moves.best_move = Some(cell);
                node.alpha = value;
                if is_principal {
                    self.extend_variation(node.ply, cell);
                }
                if node.is_root() && !is_table_move {
                    self.report_new_best(value);
                }
                if value >= node.beta {
                    break;
                }
            }
            self.finish_move_loop(&interior, moves)
        })
    }

    /// The value of the move just played at `node`. Each of three ever dearer searches is made only
    /// if the move may still beat alpha.
    async fn search_child(
        &mut self,
        node: Node,
        depth: Depth,
        reduction: Depth,
        is_first: bool,
    ) -> Value {
        let mut value = INFINITE;
        // A late move is first searched less deeply, in the hope that it is refuted.
        if reduction > 0 && depth > 0 {
            let reduced = node.with_null_window().child(depth - reduction);
            value = -self.search(Node { expects_cut: true, ..reduced }).await;
        }
        // Then at full depth, but with a null window. A PV node expects its first move to be best.
        if value > node.alpha && !(is_first && node.is_principal()) {
            value = -self.search(node.with_null_window().child(depth)).await;
        }
        // A PV node needs the exact value of a move that has not simply failed high.
        if value > node.alpha && node.is_principal() && (is_first || value < node.beta) {
            value = -self.search(node.child(depth)).await;
        }
        value
    }

    fn start_move_loop(&mut self, interior: &Interior) -> MoveLoop {
        let visit = &mut self.path[interior.node.ply];
        (visit.evaluation, visit.table_move) = (interior.entry.evaluation, interior.entry.best);
        // Two positions can share a key, so the table's move may be onto a stone.
        let is_wanted =
            |&cell: &Cell| !interior.excludes_table_move && self.position.is_empty(cell);
        MoveLoop {
            table_move: interior.entry.best.filter(is_wanted),
            picker: None,
            has_others: false,
            tried: 0,
            best_value: -INFINITE,
            best_move: None,
        }
    }

    /// The next legal move that is worth trying.
    fn next_move(&mut self, interior: &Interior, moves: &mut MoveLoop) -> Option<Pick> {
        if let Some(cell) = moves.table_move.take() {
            return Some(Pick { cell, surprisal: 0 });
        }
        let node = interior.node;
        let picker = match &mut moves.picker {
            Some(picker) => picker,
            None => {
                let picker = self.generate_moves(node, moves);
                moves.picker.insert(picker)
            }
        };
        // Nothing is skipped while every move so far loses, so a forced loss is never a guess.
        let may_skip = moves.best_value > -WON;
        if may_skip && self.has_tried_enough(node, moves.tried) {
            return None;
        }
        let surprisal_limit = self.surprisal_limit(interior);
        loop {
            if self.move_lists.is_spent(picker) && std::mem::take(&mut moves.has_others) {
                self.order_other_candidates(node.ply);
            }
            let pick = self.move_lists.pick(picker)?;
            if may_skip && pick.surprisal > surprisal_limit {
                return None;
            }
            // The root's moves were checked beforehand.
            let is_foul =
                !node.is_root() && self.position.is_foul(self.position.to_move(), pick.cell);
            if Some(pick.cell) != interior.entry.best && !is_foul {
                return Some(pick);
            }
        }
    }

    /// Lists the moves that may matter. If those left out lose by force, that loss is the least
    /// that the node is worth.
    fn generate_moves(&mut self, node: Node, moves: &mut MoveLoop) -> MovePicker {
        if node.is_root() {
            return self.order_root_moves(self.root_moves.clone());
        }
        let shortlist = self.shortlist();
        if let Some(plies) = shortlist.others_lose_in {
            moves.best_value = loss_in(plies, node.ply).max(moves.best_value);
        }
        moves.has_others = shortlist.is_full();
        self.order_shortlist(&shortlist, node.ply)
    }

    /// A value that fails high is the best of some noisy ones, so it is drawn towards beta.
    fn tempered(&self, node: Node, value: Value) -> Value {
        if value <= node.beta || node.is_root() || is_decided(value) || is_decided(node.beta) {
            return value;
        }
        value - (value - node.beta) * self.tuning().fail_high_pull.min(WHOLE) / WHOLE
    }

    /// Tells the histories and the table what was found, and gives the node's value.
    fn finish_move_loop(&mut self, interior: &Interior, moves: MoveLoop) -> Value {
        let &Interior { node, entry, excludes_table_move, spared } = interior;
        // With no legal move and no threat against it, a side can pass.
        let must_pass = moves.best_value == -INFINITE && !excludes_table_move;
        let value = if must_pass { DRAW } else { self.tempered(node, moves.best_value) };
        let (us, context) = (self.position.to_move(), self.path[node.ply].context);

        if let Some(cutter) = moves.best_move.filter(|_| value >= node.beta) {
            self.experience.history.update(us, context, cutter, node.depth, Outcome::Cut);
            let picked = moves.picker.iter().flat_map(|picker| self.move_lists.picked(picker));
            for cell in picked.filter(|&cell| cell != cutter) {
                self.experience.history.update(us, context, cell, node.depth, Outcome::NoCut);
            }
        }
        if let Some(picker) = moves.picker {
            self.move_lists.close(picker);
        }

        // The root and a singular search leave out some moves, so their values are not the position's.
        if !node.is_root() && !excludes_table_move {
            let mut bound = Bound::empty();
            bound.set(Bound::LOWER, value > node.alpha);
            bound.set(Bound::UPPER, value < node.beta);
            let best = moves.best_move.or(entry.best);
            let found = TableEntry { best, value, depth: node.depth + spared, bound, ..entry };
            self.store(node.ply, found);
            if found.corrects_evaluation() {
                self.experience.corrections.note(context, value - entry.evaluation, node.depth);
            }
        }
        value
    }
}
