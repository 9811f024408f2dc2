//! Principal variation search.

use std::ops::ControlFlow::{self, Break, Continue};
use std::pin::Pin;

use super::Worker;
use super::picker::{Picker, ln};
use super::table::Memo;
use super::value::*;
use crate::eval::network::NAT;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;

/// Only nodes this shallow are cut on their evaluation alone.
const PRUNING_DEPTH: Depth = 12 * PLY;

/// A question about the present position: where does its value lie against the window?
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) alpha: Value,
    pub(super) beta: Value,
    pub(super) depth: Depth,
    pub(super) ply: usize,
    /// A value above beta is expected.
    pub(super) expects_cut: bool,
}

impl Query {
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the opponent after a move.
    fn reply(self, depth: Depth) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }

    /// Asks only whether the value exceeds alpha.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

/// A position whose moves have to be tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) query: Query,
    pub(super) memo: Memo,
    /// Leaves out the remembered move, to see whether any other comes close.
    pub(super) without_best: bool,
}

impl Node {
    /// How far the evaluation lies below alpha, within reason.
    fn shortfall(&self) -> Value {
        let is_telling = self.query.ply > 0 && !is_decided(self.query.alpha);
        if is_telling { (self.query.alpha - self.memo.evaluation).clamp(-200, 600) } else { 0 }
    }
}

/// How far a node has come through its moves.
struct Sweep {
    value: Value,
    best: Option<Cell>,
    tried: u32,
    picker: Option<Picker>,
}

impl Worker {
    async fn search(&mut self, query: Query) -> Value {
        match self.enter(query) {
            Break(value) => value,
            Continue(Some(node)) => self.expand(node).await,
            Continue(None) => self.block(query).await,
        }
    }

    /// Answers a query without trying moves, if it can. No node means that a five must be blocked.
    fn enter(&mut self, mut query: Query) -> ControlFlow<Value, Option<Node>> {
        let Query { alpha, beta, depth, ply, .. } = query;
        if query.is_principal() {
            self.lines[ply].clear();
        }
        if let Some(win) = self.position.quick_win() {
            return Break(win_at(ply + usize::from(win.plies)));
        }
        if self.position.is_full() || ply >= MAX_PLY {
            return Break(0);
        }
        // With no five or open four to make, nothing here beats a win in five or a loss in two.
        if alpha >= win_at(ply + 3) {
            return Break(alpha);
        }
        if self.position.faces_five() {
            return Continue(None);
        }
        if beta <= -win_at(ply + 4) {
            return Break(beta);
        }

        let known = self.shared.table.get(self.key(), ply);
        if let Some(memo) = known
            && !query.is_principal()
            && (memo.depth >= depth || is_decided(memo.value))
            && if memo.value >= beta { memo.at_least } else { memo.at_most }
            && (memo.depth >= depth || (memo.value > 0) == (memo.value >= beta))
        {
            return Break(memo.value);
        }
        let mut memo = known.unwrap_or_else(|| self.first_look());
        let estimate = memo.estimate();
        let tuning = &self.shared.tuning;
        let may_prune = !query.is_principal() && depth < PRUNING_DEPTH && !is_decided(beta);
        let is_threatened =
            self.position.count(self.position.to_move().opponent(), Threats::WINNING_FOUR) > 0;
        let slope = tuning.futility_slope + i32::from(is_threatened) * tuning.futility_threatened;
        let is_safe = may_prune && estimate - tuning.futility_base - slope * depth / PLY >= beta;
        let is_hopeless =
            may_prune && estimate + tuning.razor_base + tuning.razor_slope * depth / PLY <= alpha;
        let stands = is_safe || depth <= 0 && estimate >= beta;
        if memo.best.is_none() && depth > 3 * PLY {
            query.depth -= tuning.reduction_unknown;
        }

        if !stands && !memo.tried_fours && (depth > 0 || memo.evaluation > tuning.fours_floor) {
            if let Some(win) = self.win_by_fours() {
                let value = win_at(ply + usize::from(win.plies));
                memo =
                    Memo { best: Some(win.first), value, at_least: true, at_most: false, ..memo };
                if value >= beta || depth <= 0 {
                    self.shared.table.put(self.key(), ply, memo);
                    return Break(value);
                }
            } else {
                memo.tried_fours = true;
                memo.at_most |= known.is_none();
            }
        }
        if stands || is_hopeless || depth <= 0 {
            if known != Some(memo) {
                self.shared.table.put(self.key(), ply, memo);
            }
            return Break(estimate);
        }
        Continue(Some(Node { query, memo, without_best: false }))
    }

    /// What the evaluation alone says.
    pub(super) fn first_look(&mut self) -> Memo {
        let value = self.evaluate();
        let (at_least, at_most, tried_fours) = (true, false, false);
        Memo { best: None, value, evaluation: value, depth: 0, at_least, at_most, tried_fours }
    }

    /// Tries the blocks of a five, which take no depth.
    fn block(&mut self, mut query: Query) -> Pin<Box<dyn Future<Output = Value> + Send + '_>> {
        Box::pin(async move {
            let mut best = -win_at(query.ply + 2);
            let is_principal = query.is_principal();
            for cell in self.position.blocks() {
                self.lines[query.ply + 1].clear();
                self.play(query.ply, cell);
                let value = -self.search(query.reply(query.depth)).await;
                self.position.undo();
                if value > best && is_principal {
                    self.extend_line(query.ply, cell);
                }
                best = best.max(value);
                query.alpha = query.alpha.max(value);
                if best >= query.beta {
                    break;
                }
            }
            best
        })
    }

    /// Tries a node's moves, the remembered one first.
    pub(super) fn expand(
        &mut self,
        node: Node,
    ) -> Pin<Box<dyn Future<Output = Value> + Send + '_>> {
        Box::pin(async move {
            let Node { mut query, memo, without_best } = node;
            let is_principal = query.is_principal();
            let mut sweep = Sweep { value: -INFINITE, best: None, tried: 0, picker: None };
            let mut remembered = memo.best.filter(|&c| !without_best && self.position.is_empty(c));
            while let Some((cell, surprise)) = remembered
                .take()
                .map(|cell| (cell, 0))
                .or_else(|| self.next_move(&node, &mut sweep))
            {
                if self.slice_is_over() {
                    self.rest().await;
                }
                let mut depth = query.depth - self.step(cell);
                if Some(cell) == memo.best
                    && let Some(rivals) = self.rivals(&node)
                {
                    let value = self.expand(rivals).await;
                    if value < rivals.query.beta {
                        depth += self.shared.tuning.singular_extension;
                    } else if value >= query.beta && !is_principal {
                        return value;
                    }
                }
                sweep.tried += 1;
                let reduction = self.reduction(node.query, sweep.tried, surprise);

                self.lines[query.ply + 1].clear();
                self.play(query.ply, cell);
                let mut value = INFINITE;
                if reduction > 0 && depth > 0 {
                    let reply = query.narrowed().reply(depth - reduction);
                    value = -self.search(Query { expects_cut: true, ..reply }).await;
                }
                if value > query.alpha && (sweep.tried > 1 || !query.is_principal()) {
                    value = -self.search(query.narrowed().reply(depth)).await;
                }
                if value > query.alpha
                    && query.is_principal()
                    && (value < query.beta || sweep.tried == 1)
                {
                    value = -self.search(query.reply(depth)).await;
                }
                self.position.undo();

                sweep.value = sweep.value.max(value);
                if value > query.alpha {
                    (sweep.best, query.alpha) = (Some(cell), value);
                    if is_principal {
                        self.extend_line(query.ply, cell);
                    }
                    if query.ply == 0 && Some(cell) != memo.best {
                        self.report_new_best(value);
                    }
                    if value >= query.beta {
                        break;
                    }
                }
            }
            self.conclude(node, sweep)
        })
    }

    /// The next legal move worth trying, and its surprise.
    fn next_move(&mut self, node: &Node, sweep: &mut Sweep) -> Option<(Cell, i32)> {
        let Query { depth, ply, .. } = node.query;
        let picker = match &mut sweep.picker {
            Some(picker) => picker,
            None if ply == 0 => sweep.picker.insert(self.open(self.root_moves.clone(), ply)),
            None => {
                let (cells, survival) = self.position.candidates();
                if let Some(plies) = survival {
                    sweep.value = sweep.value.max(-win_at(ply + usize::from(plies)));
                }
                sweep.picker.insert(self.open(cells, ply))
            }
        };
        // Nothing is skipped while every move so far loses, so a forced loss is never a guess.
        let may_skip = sweep.value > -WON;
        let depth = if ply == 0 { 2 * depth + 2 * PLY } else { depth };
        let tuning = &self.shared.tuning;
        let most_surprise = tuning.surprise_base + tuning.surprise_slope * depth / PLY
            - tuning.surprise_shortfall * node.shortfall() / 64;
        if may_skip
            && 16 * sweep.tried as i32 >= tuning.count_base + tuning.count_slope * depth / PLY
        {
            return None;
        }
        loop {
            let (cell, surprise) = self.pick(picker)?;
            if may_skip && surprise > most_surprise {
                return None;
            }
            let is_foul = ply > 0 && self.position.is_foul(self.position.to_move(), cell);
            if Some(cell) != node.memo.best && !is_foul {
                return Some((cell, surprise));
            }
        }
    }

    /// The depth that a move takes. Forcing play takes less.
    fn step(&self, cell: Cell) -> Depth {
        let us = self.position.to_move();
        if self.position.threats(us, cell).has(Threats::FOUR) {
            self.shared.tuning.four_step
        } else if self.position.count(us.opponent(), Threats::WINNING_FOUR) > 0 {
            self.shared.tuning.defence_step
        } else if self.position.threats(us, cell).has(Threats::THREE) {
            self.shared.tuning.three_step
        } else {
            PLY
        }
    }

    /// How much shallower the first look at a node's `number`th move is.
    fn reduction(&self, query: Query, number: u32, surprise: i32) -> Depth {
        if number == 1 {
            return 0;
        }
        let tuning = &self.shared.tuning;
        let lateness = ln(number) * (ln(query.depth.max(PLY) as u32) - ln(PLY as u32)) / NAT;
        tuning.reduction_base
            + (tuning.reduction_surprise * surprise + tuning.reduction_lateness * lateness) / NAT
            - i32::from(query.is_principal()) * tuning.reduction_principal
            + i32::from(query.expects_cut) * tuning.reduction_cut
    }

    /// The search that tells whether a deep node's remembered move stands alone.
    fn rivals(&self, &Node { query, memo, .. }: &Node) -> Option<Node> {
        let tuning = &self.shared.tuning;
        let is_due = query.ply > 0
            && query.depth >= tuning.singular_depth
            && memo.at_least
            && memo.depth >= query.depth - 3 * PLY
            && !is_decided(memo.value);
        let beta = memo.value - tuning.singular_margin * query.depth / PLY;
        let query = Query { alpha: beta - 1, beta, depth: query.depth / 2, ..query };
        is_due.then_some(Node { query, memo, without_best: true })
    }

    /// Learns from a finished node, and gives its value.
    fn conclude(&mut self, Node { query, memo, without_best }: Node, sweep: Sweep) -> Value {
        // With no legal move and no threat against it, a side can pass.
        let value = if sweep.value == -INFINITE && !without_best { 0 } else { sweep.value };
        let cut = sweep.best.filter(|_| value >= query.beta);
        if let Some(cell) = cut {
            self.history.note(self.position.to_move(), query.ply, cell, query.depth, true);
        }
        if let Some(picker) = sweep.picker {
            self.close(picker, cut, query.ply, query.depth);
        }
        if query.ply > 0 && !without_best {
            let (at_least, at_most) = (value > query.alpha, value < query.beta);
            let best = sweep.best.or(memo.best);
            let memo = Memo { best, value, depth: query.depth, at_least, at_most, ..memo };
            self.shared.table.put(self.key(), query.ply, memo);
        }
        value
    }

    /// Makes `cell`, and the line found after it, the principal line from `ply`.
    fn extend_line(&mut self, ply: usize, cell: Cell) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(cell);
    }
}

impl Memo {
    /// The evaluation, corrected by what a search has shown.
    fn estimate(self) -> Value {
        let corrects = if self.value > self.evaluation { self.at_least } else { self.at_most };
        if corrects { self.value } else { self.evaluation }
    }
}
