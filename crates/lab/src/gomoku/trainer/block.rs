//! One block of the network in floating point, forwards and backwards.
//!
//! `along_x` is the gradient of the loss along `x`.

use fearless_simd::Simd;
use gomoku_core::unstable::BlockKind;
use gomoku_core::unstable::layout::{BLOCK, BlockLayout, KERNEL_ROWS};

use super::Example;
use super::features::FeatureTable;
use super::parameters::{BlockTables, Parameters};
use super::rows::{Lanes, Row, zeroed};

/// A row for a block's first layer, and one for its second.
pub(super) type PerLayer = [Row; 2];

/// What one example gives in one block.
#[derive(Default)]
pub(super) struct BlockPass {
    /// By place: the first layer clipped, and then squared.
    clipped: Vec<Row>,
    active: Vec<Row>,
    /// By place or by line: the second layer, clipped.
    second: Vec<Row>,
    kernel: [Row; KERNEL_ROWS],
    /// By line: its activation times the policy's reader.
    read_lines: Vec<Row>,
    /// By line: its candidates' gates, each times the gradient along the candidate's logit.
    line_gates: Vec<Row>,
    along_active: Vec<Row>,
    along_second: Vec<Row>,
}

/// The row at `place`, the sum of those beside it, and the sum of those at its corners.
#[inline(always)]
fn neighbourhood<S: Simd>(simd: S, rows: &[Row], place: usize, stride: usize) -> [Lanes<S>; 3] {
    let below = &rows[place - stride - 1..][..3];
    let level = &rows[place - 1..][..3];
    let above = &rows[place + stride - 1..][..3];
    let beside = level[0].get(simd) + &level[2] + &below[1] + &above[1];
    [level[1].get(simd), beside, below[0].get(simd) + &below[2] + &above[0] + &above[2]]
}

impl BlockPass {
    /// Gives the totals of the layers.
    #[inline(always)]
    pub(super) fn forward(
        &mut self,
        simd: impl Simd,
        example: &Example,
        block: &BlockLayout,
        tables: &BlockTables,
        weights: &Parameters,
    ) -> PerLayer {
        let clipped = zeroed(&mut self.clipped, example.grid.area());
        for input in &example.inputs {
            clipped[input.place.index()] += tables.first_layer.row(simd, input.feature);
        }
        let mut total = Lanes::splat(simd, 0.0);
        self.active.resize(clipped.len(), Row::ZERO);
        for (clipped, active) in clipped.iter_mut().zip(&mut self.active) {
            let sums = clipped.get(simd).clip(0.0, 1.0);
            clipped.set(sums);
            active.set(sums.activated());
            total += sums.activated();
        }
        let second_total = match (block.kind, &tables.gates) {
            (_, Some(gates)) => self.forward_lines(simd, example, gates),
            (BlockKind::Near, _) => self.forward_near(simd, example, block, weights),
            _ => Row::ZERO,
        };
        [total.row(), second_total]
    }

    #[inline(always)]
    fn forward_near(
        &mut self,
        simd: impl Simd,
        example: &Example,
        block: &BlockLayout,
        weights: &Parameters,
    ) -> Row {
        let [ours, theirs] = example.roles.map(|role| &weights.stored[role as usize]);
        for (row, start) in self.kernel.iter_mut().zip(block.second_layer.clone().step_by(BLOCK)) {
            row.set(
                Lanes::read(simd, &ours[start..]) + Lanes::read(simd, &theirs[start..]).opposite(),
            );
        }
        let [centre, beside, corner, bias] = &self.kernel;
        let mut total = Lanes::splat(simd, 0.0);
        self.second.resize(example.grid.area(), Row::ZERO);
        let (active, second) = (&self.active[..], &mut self.second[..]);
        for place in &example.places {
            let sums = neighbourhood(simd, active, place.index(), example.grid.stride());
            let sum = sums[0] * centre + sums[1] * beside + sums[2] * corner + bias;
            let clipped = sum.clip(0.0, 1.0);
            second[place.index()].set(clipped);
            total += clipped.activated();
        }
        total.row()
    }

    #[inline(always)]
    fn forward_lines(&mut self, simd: impl Simd, example: &Example, gates: &FeatureTable) -> Row {
        let lines = zeroed(&mut self.second, example.grid.line_count());
        let active = &self.active[..];
        for input in &example.inputs {
            lines[input.line()] += gates.row(simd, input.feature) * &active[input.place.index()];
        }
        let mut total = Lanes::splat(simd, 0.0);
        for line in lines {
            let clipped = line.get(simd).clip(0.0, 1.0);
            line.set(clipped);
            total += clipped.activated();
        }
        total.row()
    }

    /// Adds what the `readers` make of each candidate to its `terms`, which are by place.
    #[inline(always)]
    pub(super) fn score(
        &mut self,
        simd: impl Simd,
        example: &Example,
        kind: BlockKind,
        tables: &BlockTables,
        [reader, second_reader]: &PerLayer,
        terms: &mut [Row],
    ) {
        for place in example.candidates() {
            terms[place] += self.active[place].get(simd) * reader;
            if kind == BlockKind::Near {
                terms[place] += self.second[place].get(simd).activated() * second_reader;
            }
        }
        if let Some(gates) = &tables.gates {
            self.read_lines.resize(self.second.len(), Row::ZERO);
            let read_lines = &mut self.read_lines[..];
            for (read, line) in read_lines.iter_mut().zip(&self.second) {
                read.set(line.get(simd).activated() * second_reader);
            }
            for input in example.candidate_inputs() {
                terms[input.place.index()] +=
                    gates.row(simd, input.feature) * &read_lines[input.line()];
            }
        }
    }

    /// The gradients along the readers, from those along the logits, which are by place.
    #[inline(always)]
    pub(super) fn back_to_readers(
        &mut self,
        simd: impl Simd,
        example: &Example,
        kind: BlockKind,
        tables: &BlockTables,
        along_logits: &[f32],
    ) -> PerLayer {
        let [mut first, mut second] = [Lanes::splat(simd, 0.0); 2];
        for place in example.candidates() {
            first += self.active[place].get(simd) * along_logits[place];
            if kind == BlockKind::Near {
                second += self.second[place].get(simd).activated() * along_logits[place];
            }
        }
        if let Some(gates) = &tables.gates {
            let line_gates = zeroed(&mut self.line_gates, example.grid.line_count());
            for input in example.candidate_inputs() {
                let along_logit = along_logits[input.place.index()];
                line_gates[input.line()] += gates.row(simd, input.feature) * along_logit;
            }
            for (gates, line) in line_gates.iter().zip(&self.second) {
                second += line.get(simd).activated() * gates;
            }
        }
        [first.row(), second.row()]
    }

    /// Adds the gradients along the weights of the block with this `number`.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        simd: impl Simd,
        example: &Example,
        (number, block): (usize, &BlockLayout),
        tables: &BlockTables,
        from_head: &FromHead,
        gradients: &mut Parameters,
    ) {
        let FromHead { along_totals, readers, along_logits } = from_head;
        self.along_active.resize(example.grid.area(), Row::ZERO);
        for (along_active, &along_logit) in self.along_active.iter_mut().zip(*along_logits) {
            along_active.set(readers[0].get(simd) * along_logit + &along_totals[0]);
        }
        let along_tables = &mut gradients.tables[number];
        if let (Some(gates), Some(along_gates)) = (&tables.gates, &mut along_tables.gates) {
            self.back_through_lines(simd, example, gates, from_head, along_gates);
        } else if block.kind == BlockKind::Near {
            let along_kernel = self.back_through_near(simd, example, from_head);
            let [ours, theirs] = example.roles.map(|role| role as usize);
            for (row, start) in along_kernel.iter().zip(block.second_layer.clone().step_by(BLOCK)) {
                row.get(simd).add_to(&mut gradients.stored[ours][start..]);
                row.get(simd).opposite().add_to(&mut gradients.stored[theirs][start..]);
            }
        }
        let along_sums = &mut self.along_active[..];
        for (along, clipped) in along_sums.iter_mut().zip(&self.clipped) {
            along.set(along.get(simd).through_square(clipped.get(simd)));
        }
        for input in &example.inputs {
            let along = along_sums[input.place.index()].get(simd);
            along_tables.first_layer.add_to_row(input.feature, along);
        }
    }

    /// Gives the gradients along the kernel.
    #[inline(always)]
    fn back_through_near(
        &mut self,
        simd: impl Simd,
        example: &Example,
        from_head: &FromHead,
    ) -> [Row; KERNEL_ROWS] {
        let FromHead { along_totals, readers, along_logits } = from_head;
        let along_second = zeroed(&mut self.along_second, example.grid.area());
        for place in example.places.iter().map(|place| place.index()) {
            let along_square = readers[1].get(simd) * along_logits[place] + &along_totals[1];
            along_second[place].set(along_square.through_square(self.second[place].get(simd)));
        }
        // The kernel is symmetric, so the gradients flow back through the same neighbourhoods.
        let [centre, beside, corner, _] = &self.kernel;
        let [mut along_centre, mut along_beside, mut along_corner, mut along_bias] =
            [Lanes::splat(simd, 0.0); _];
        for place in example.places.iter().map(|place| place.index()) {
            let sums = neighbourhood(simd, along_second, place, example.grid.stride());
            self.along_active[place] += sums[0] * centre + sums[1] * beside + sums[2] * corner;
            let active = &self.active[place];
            along_centre += sums[0] * active;
            along_beside += sums[1] * active;
            along_corner += sums[2] * active;
            along_bias += sums[0];
        }
        [along_centre.row(), along_beside.row(), along_corner.row(), along_bias.row()]
    }

    #[inline(always)]
    fn back_through_lines(
        &mut self,
        simd: impl Simd,
        example: &Example,
        gates: &FeatureTable,
        from_head: &FromHead,
        along_gates: &mut FeatureTable,
    ) {
        let FromHead { along_totals, readers, along_logits } = from_head;
        let along_lines = zeroed(&mut self.along_second, example.grid.line_count());
        for ((along, gates), line) in along_lines.iter_mut().zip(&self.line_gates).zip(&self.second)
        {
            let along_square = readers[1].get(simd) * gates + &along_totals[1];
            along.set(along_square.through_square(line.get(simd)));
        }
        let (active, read_lines) = (&self.active[..], &self.read_lines[..]);
        let along_active = &mut self.along_active[..];
        for input in &example.inputs {
            let (place, along_line) = (input.place.index(), along_lines[input.line()].get(simd));
            along_active[place] += along_line * gates.row(simd, input.feature);
            let by_policy = read_lines[input.line()].get(simd) * along_logits[place];
            along_gates.add_to_row(input.feature, along_line * &active[place] + by_policy);
        }
    }
}

/// What the head hands back to a block.
pub(super) struct FromHead<'a> {
    pub(super) along_totals: PerLayer,
    pub(super) readers: PerLayer,
    /// By place, and 0 for all but the candidates.
    pub(super) along_logits: &'a [f32],
}
