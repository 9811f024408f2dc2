//! One example's way through the whole network, forwards and backwards.

use fearless_simd::Simd;
use gomoku_core::unstable::BlockKind;
use gomoku_core::unstable::layout::*;

use super::block::{BlockPass, FromHead, PerLayer};
use super::head::HeadPass;
use super::loss::POLICY_WEIGHT;
use super::parameters::Parameters;
use super::rows::{Row, zeroed};
use super::{Example, Loss};

/// A network in floating point.
pub(super) struct Floats {
    pub(super) layout: Layout,
    pub(super) weights: Parameters,
    /// The running mean of the head's inputs, which is taken off them. They are all positive and
    /// some are large, so without it one step moves a hidden unit the same way on every example,
    /// and most units soon die.
    pub(super) centre: Vec<Row>,
}

/// What one example gives at each layer.
pub(super) struct Pass {
    blocks: Vec<BlockPass>,
    pub(super) head: HeadPass,
    /// By place: the terms of its logit.
    terms: Vec<Row>,
    /// The outputs. [`compare`](Self::compare) turns them into the gradients along them.
    pub(super) value: f32,
    pub(super) swings: [f32; 2],
    pub(super) logits: Vec<f32>,
    /// Those gradients again, by place.
    along_logits: Vec<f32>,
    along_readers: Vec<Row>,
}

/// A block's part of some rows that follow the head's inputs.
#[inline(always)]
fn rows_of(block: &BlockLayout, rows: &[Row]) -> PerLayer {
    let first = block.first_total / BLOCK;
    [rows[first], if block.kind == BlockKind::Plain { Row::ZERO } else { rows[first + 1] }]
}

#[inline(always)]
fn push_rows(block: &BlockLayout, [first, second]: PerLayer, rows: &mut Vec<Row>) {
    rows.push(first);
    if block.kind != BlockKind::Plain {
        rows.push(second);
    }
}

impl Pass {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            blocks: layout.blocks.iter().map(|_| BlockPass::default()).collect(),
            head: HeadPass::default(),
            terms: Vec::new(),
            value: 0.0,
            swings: [0.0; 2],
            logits: Vec::new(),
            along_logits: Vec::new(),
            along_readers: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn forward(&mut self, simd: impl Simd, example: &Example, network: &Floats) {
        let Floats { layout, weights, centre } = network;
        let blocks = || layout.blocks.iter().zip(&weights.tables);
        self.head.pooled.clear();
        for (pass, (block, tables)) in self.blocks.iter_mut().zip(blocks()) {
            push_rows(
                block,
                pass.forward(simd, example, block, tables, weights),
                &mut self.head.pooled,
            );
        }
        [self.value, self.swings[0], self.swings[1]] =
            self.head.forward(simd, layout, &weights.stored[example.mover()], centre);

        let terms = zeroed(&mut self.terms, example.grid.area());
        for (pass, (block, tables)) in self.blocks.iter_mut().zip(blocks()) {
            pass.score(
                simd,
                example,
                block.kind,
                tables,
                &rows_of(block, &self.head.readers),
                terms,
            );
        }
        self.logits.clear();
        for place in example.candidates() {
            self.logits.push(terms[place].get(simd).sum() * POLICY_GAIN as f32);
        }
    }

    /// Adds the example's loss to `loss`, and turns the outputs into the loss's gradients.
    pub(super) fn compare(&mut self, example: &Example, loss: &mut Loss) {
        self.swings = loss.add_swings(self.swings, self.value, example.searched);
        self.value = loss.add_value(self.value, example.chance);
        match example.best {
            Some(best) => loss.add_policy(&mut self.logits, best, POLICY_WEIGHT),
            None => self.logits.clear(),
        }
    }

    /// After [`compare`](Self::compare): adds the gradients along the weights.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        simd: impl Simd,
        example: &Example,
        network: &Floats,
        gradients: &mut Parameters,
    ) {
        let Floats { layout, weights, .. } = network;
        self.along_logits.clear();
        self.along_logits.resize(example.grid.area(), 0.0);
        for (place, along_logit) in example.candidates().zip(&self.logits) {
            self.along_logits[place] = along_logit * POLICY_GAIN as f32;
        }
        let along_logits = &self.along_logits[..];

        let blocks = || layout.blocks.iter().zip(&weights.tables);
        self.along_readers.clear();
        for (pass, (block, tables)) in self.blocks.iter_mut().zip(blocks()) {
            let along = pass.back_to_readers(simd, example, block.kind, tables, along_logits);
            push_rows(block, along, &mut self.along_readers);
        }
        let role = example.mover();
        let of_role = (&weights.stored[role][..], &mut gradients.stored[role][..]);
        let along_outputs = [self.value, self.swings[0], self.swings[1]];
        self.head.backward(simd, layout, of_role, along_outputs, &self.along_readers);

        for (number, (pass, (block, tables))) in self.blocks.iter_mut().zip(blocks()).enumerate() {
            let along_totals = rows_of(block, &self.head.along_totals);
            let readers = rows_of(block, &self.head.readers);
            let from_head = FromHead { along_totals, readers, along_logits };
            pass.backward(simd, example, (number, block), tables, &from_head, gradients);
        }
    }
}
