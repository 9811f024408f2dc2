//! The sums of one block, kept in step with the moves.

use fearless_simd::Simd;
use fearless_simd::prelude::*;

use super::grid::{Grid, Place};
use super::head::pooled;
use super::kernels::{Channels, PartialDot, Totals, Vector, activate, weigh};
use super::layout::{ACTIVE_ONE, ONE};
use super::model::{Block, Features, Kernel, SecondLayer, Table};
use crate::eval::position::Cell;

/// One line of one point changes. A point that is taken has all its lines turned blank.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) cell: Cell,
    pub(super) place: Place,
    pub(super) line: u8,
    pub(super) before: Features,
    pub(super) after: Features,
}

impl Change {
    /// Where a line block keeps this line's gate.
    #[inline(always)]
    fn gate(&self) -> usize {
        4 * self.place.index() + usize::from(self.line)
    }
}

/// What one move does.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub(super) grid: Grid,
    pub(super) changes: &'a [Change],
    /// The places whose neighbourhood changes, of those that were vacant.
    pub(super) touched: &'a [Place],
    pub(super) taken: Option<Place>,
}

/// Rows that are changed in place, with a stack of what they were.
#[derive(Clone, Default)]
struct Undoable {
    rows: Vec<Channels>,
    /// Those from `height` on are left over.
    saved: Vec<Channels>,
    height: usize,
}

impl Undoable {
    fn filled(row: Channels, count: usize) -> Self {
        Self { rows: vec![row; count], ..Self::default() }
    }

    #[inline(always)]
    fn save(&mut self, indices: impl ExactSizeIterator<Item = usize>) {
        let start = self.height;
        self.height += indices.len();
        if self.saved.len() < self.height {
            self.saved.resize(self.height, Channels::ZERO);
        }
        let rows = &self.rows[..];
        for (saved, index) in self.saved[start..].iter_mut().zip(indices) {
            *saved = rows[index];
        }
    }

    /// Takes the same indices as the last [`save`](Self::save).
    #[inline(always)]
    fn restore(&mut self, indices: impl ExactSizeIterator<Item = usize>) {
        self.height -= indices.len();
        let rows = &mut self.rows[..];
        for (saved, index) in self.saved[self.height..].iter().zip(indices) {
            rows[index] = *saved;
        }
    }
}

#[derive(Clone)]
pub(super) struct BlockSums {
    /// By place: the first layer, before its activation.
    points: Undoable,
    /// A near block's second layer by place, or a line block's four gates for each place.
    second: Undoable,
    /// A line block's second layer, whole, for each move so far. It is small enough to copy.
    lines: Vec<Channels>,
    /// For each move so far, the totals of the first layer and of a near block's second.
    totals: Vec<[Totals; 2]>,
}

impl BlockSums {
    /// The sums of a board whose lines are all blank.
    pub(super) fn blank(block: &Block, grid: Grid) -> Self {
        let zeros = |count| Undoable::filled(Channels::ZERO, count);
        let (second, line_count) = match &block.second_layer {
            SecondLayer::None => (zeros(0), 0),
            SecondLayer::Near(kernel) => (Undoable::filled(kernel.bias, grid.area()), 0),
            SecondLayer::Line(_) => (zeros(4 * grid.area()), grid.line_count()),
        };
        Self {
            points: zeros(grid.area()),
            second,
            lines: vec![Channels::ZERO; line_count],
            totals: vec![[Totals::ZERO; 2]],
        }
    }

    /// Remembers what `step` is about to change.
    #[inline(always)]
    pub(super) fn save(&mut self, block: &Block, step: Step) {
        self.totals.extend_from_within(self.totals.len() - 1..);
        self.points.save(step.changes.iter().map(|change| change.place.index()));
        match block.second_layer {
            SecondLayer::None => {}
            SecondLayer::Near(_) => self.second.save(step.touched.iter().map(|at| at.index())),
            SecondLayer::Line(_) => {
                self.second.save(step.changes.iter().map(Change::gate));
                self.lines.extend_from_within(self.lines.len() - step.grid.line_count()..);
            }
        }
    }

    /// Takes back the last step.
    #[inline(always)]
    pub(super) fn restore(&mut self, block: &Block, step: Step) {
        self.totals.pop();
        self.points.restore(step.changes.iter().map(|change| change.place.index()));
        match block.second_layer {
            SecondLayer::None => {}
            SecondLayer::Near(_) => self.second.restore(step.touched.iter().map(|at| at.index())),
            SecondLayer::Line(_) => {
                self.second.restore(step.changes.iter().map(Change::gate));
                self.lines.truncate(self.lines.len() - step.grid.line_count());
            }
        }
    }

    #[inline(always)]
    pub(super) fn apply<S: Simd>(&mut self, simd: S, block: &Block, step: Step) {
        let Some([totals, near_totals]) = self.totals.last_mut() else { return };
        let first = FirstLayer { table: &block.table, sums: &mut self.points.rows, totals };
        let second = &mut self.second.rows[..];
        // Each kind is a function of its own. Together, unoptimised, they would take 300 KB of stack.
        match &block.second_layer {
            SecondLayer::None => simd.vectorize(
                #[inline(always)]
                || first.apply(simd, step.changes, |_, _| {}),
            ),
            SecondLayer::Near(kernel) => simd.vectorize(
                #[inline(always)]
                || first.apply_under_kernel(simd, step, kernel, second, near_totals),
            ),
            SecondLayer::Line(table) => {
                let start = self.lines.len() - step.grid.line_count();
                let lines = &mut self.lines[start..];
                simd.vectorize(
                    #[inline(always)]
                    || first.apply_along_lines(simd, step, table, second, lines),
                );
            }
        }
    }

    fn present_lines(&self, grid: Grid) -> &[Channels] {
        &self.lines[self.lines.len() - grid.line_count()..]
    }

    /// Writes this block's part of the head's `inputs`.
    #[inline(always)]
    pub(super) fn pool<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        grid: Grid,
        inputs: &mut [Channels],
    ) {
        let Some([totals, near_totals]) = self.totals.last() else { return };
        inputs[block.first_input] = pooled(totals);
        match block.second_layer {
            SecondLayer::None => {}
            SecondLayer::Near(_) => inputs[block.first_input + 1] = pooled(near_totals),
            SecondLayer::Line(_) => {
                let mut totals = Totals::ZERO;
                for lines in self.present_lines(grid).chunks(Totals::TERMS_AT_ONCE) {
                    let mut sum = Vector::splat(simd, 0);
                    for line in lines {
                        sum += activate(simd, line.get(simd));
                    }
                    totals.add(sum);
                }
                inputs[block.first_input + 1] = pooled(&totals);
            }
        }
    }

    /// Adds this block's part of each move's logit.
    #[inline(always)]
    pub(super) fn score<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        grid: Grid,
        readers: &[Channels],
        scoring: &mut Scoring,
    ) {
        let (points, second) = (&self.points.rows[..], &self.second.rows[..]);
        let readers = &readers[block.first_input..];
        let reader = readers[0].get(simd);
        let moves = scoring.cells.iter().zip(&mut scoring.logits);
        match block.second_layer {
            SecondLayer::None => {
                for (&cell, logit) in moves {
                    let active = activate(simd, points[grid.place(cell).index()].get(simd));
                    logit.add(simd, active.pairwise_dot_product(reader));
                }
            }
            SecondLayer::Near(_) => {
                let near_reader = readers[1].get(simd);
                for (&cell, logit) in moves {
                    let place = grid.place(cell).index();
                    let own = activate(simd, points[place].get(simd)).pairwise_dot_product(reader);
                    let near = activate(simd, second[place].get(simd));
                    logit.add(simd, own + near.pairwise_dot_product(near_reader));
                }
            }
            SecondLayer::Line(_) => {
                // A point reads each of its lines through its gate on that line.
                scoring.read_lines.resize(grid.line_count(), Channels::ZERO);
                let read_lines = &mut scoring.read_lines[..];
                let line_reader = readers[1].get(simd);
                for (read, line) in read_lines.iter_mut().zip(self.present_lines(grid)) {
                    read.set(weigh(simd, activate(simd, line.get(simd)), line_reader, ACTIVE_ONE));
                }
                let gates = second.as_chunks::<4>().0;
                for (&cell, logit) in moves {
                    let place = grid.place(cell).index();
                    let active = activate(simd, points[place].get(simd));
                    let mut sum = active.pairwise_dot_product(reader);
                    let numbers = grid.lines(cell);
                    for line in 0..4 {
                        let read = read_lines[numbers[line]].get(simd);
                        sum += gates[place][line].get(simd).pairwise_dot_product(read);
                    }
                    logit.add(simd, sum);
                }
            }
        }
    }
}

/// The moves that the policy is asked about. It is kept only so that a node allocates nothing.
#[derive(Clone, Default)]
pub(super) struct Scoring {
    pub(super) cells: Vec<Cell>,
    pub(super) logits: Vec<PartialDot>,
    read_lines: Vec<Channels>,
}

struct FirstLayer<'a> {
    table: &'a Table,
    sums: &'a mut [Channels],
    totals: &'a mut Totals,
}

impl FirstLayer<'_> {
    /// Makes each change, and passes on the point's activated channels before and after it.
    #[inline(always)]
    fn apply<S: Simd>(
        self,
        simd: S,
        changes: &[Change],
        mut pass_on: impl FnMut(&Change, [Vector<S>; 2]),
    ) {
        let table = self.table.rows();
        for changes in changes.chunks(Totals::TERMS_AT_ONCE) {
            let mut gain = Vector::splat(simd, 0);
            for change in changes {
                let sums = &mut self.sums[change.place.index()];
                let before = sums.get(simd);
                let after = before - table.sum(simd, change.before) + table.sum(simd, change.after);
                sums.set(after);
                let active = [activate(simd, before), activate(simd, after)];
                gain += active[1] - active[0];
                pass_on(change, active);
            }
            self.totals.add(gain);
        }
    }

    /// Makes the changes, and keeps a near block's second layer in step: its `sums` and `totals`.
    #[inline(always)]
    fn apply_under_kernel<S: Simd>(
        self,
        simd: S,
        step: Step,
        kernel: &Kernel,
        sums: &mut [Channels],
        totals: &mut Totals,
    ) {
        add_activations(simd, sums, step.touched, totals, -1);
        self.apply(
            simd,
            step.changes,
            #[inline(always)]
            |change, active| spread(simd, kernel, sums, step.grid, change.place, active),
        );
        if let Some(taken) = step.taken {
            sums[taken.index()] = Channels::ZERO;
        }
        add_activations(simd, sums, step.touched, totals, 1);
    }

    /// Makes the changes, and keeps a line block's `gates` and the sums of its `lines` in step.
    #[inline(always)]
    fn apply_along_lines<S: Simd>(
        self,
        simd: S,
        step: Step,
        gate_table: &Table,
        gates: &mut [Channels],
        lines: &mut [Channels],
    ) {
        let (table, gates) = (gate_table.rows(), gates.as_chunks_mut::<4>().0);
        self.apply(
            simd,
            step.changes,
            #[inline(always)]
            |change, [before, after]| {
                let gates = &mut gates[change.place.index()];
                let mut old_terms = [before; 4];
                for (term, gate) in old_terms.iter_mut().zip(&*gates) {
                    *term = weigh(simd, before, gate.get(simd), ONE);
                }
                gates[usize::from(change.line)].set(table.sum(simd, change.after));
                let numbers = step.grid.lines(change.cell);
                for line in 0..4 {
                    let term = weigh(simd, after, gates[line].get(simd), ONE);
                    lines[numbers[line]].add(simd, term - old_terms[line]);
                }
            },
        );
    }
}

/// Adds the activated `sums` at some places to `totals`, or with a `sign` of -1 takes them off.
#[inline(always)]
fn add_activations<S: Simd>(
    simd: S,
    sums: &[Channels],
    places: &[Place],
    totals: &mut Totals,
    sign: i16,
) {
    for places in places.chunks(Totals::TERMS_AT_ONCE) {
        let mut sum = Vector::splat(simd, 0);
        for place in places {
            sum += activate(simd, sums[place.index()].get(simd));
        }
        totals.add(sum * sign);
    }
}

/// Passes the change in one point's activated channels on to its neighbourhood. Stones and the
/// border get their share too, but nothing reads it, and a stone's sums were saved as it was placed.
#[inline(always)]
fn spread<S: Simd>(
    simd: S,
    kernel: &Kernel,
    sums: &mut [Channels],
    grid: Grid,
    place: Place,
    [before, after]: [Vector<S>; 2],
) {
    let mut gains = [before; 3];
    for (gain, weights) in gains.iter_mut().zip(&kernel.weights) {
        let weights = weights.get(simd);
        *gain = weigh(simd, after, weights, ONE) - weigh(simd, before, weights, ONE);
    }
    let first = place.index() - grid.stride() - 1;
    for row in 0..3_usize {
        let sums = &mut sums[first + row * grid.stride()..][..3];
        for (column, sum) in sums.iter_mut().enumerate() {
            sum.add(simd, gains[row.abs_diff(1) + column.abs_diff(1)]);
        }
    }
}
