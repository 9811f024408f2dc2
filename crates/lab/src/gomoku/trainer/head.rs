//! The network's head in floating point, forwards and backwards.
//!
//! `along_x` is the gradient of the loss along `x`.

use fearless_simd::Simd;
use gomoku_core::unstable::layout::*;

use super::adam::NOT_SUBNORMAL;
use super::rows::{Lanes, Row, zeroed};

/// About how many examples the running mean of the gradients along the inputs spans.
const DRIFT_SPAN: f32 = 128.0;

/// The places of the numbers in `row` that are not zero, as bits.
#[inline(always)]
fn nonzero(row: &Row) -> u32 {
    let mut places = 0;
    for (place, &number) in row.0.iter().enumerate() {
        places |= u32::from(number != 0.0) << place;
    }
    places
}

#[inline(always)]
fn apply(simd: impl Simd, layer: Dense, weights: &[f32], inputs: &[Row], outputs: &mut Vec<Row>) {
    outputs.clear();
    for first in (0..layer.outputs).step_by(BLOCK) {
        let mut sum = Lanes::read(simd, &weights[layer.biases().start + first..]);
        for (block, inputs) in inputs.iter().enumerate() {
            let mut places = nonzero(inputs);
            while places != 0 {
                let at = places.trailing_zeros() as usize;
                places &= places - 1;
                let start = layer.weight(block * BLOCK + at, first);
                sum += Lanes::read(simd, &weights[start..]) * inputs.0[at];
            }
        }
        outputs.push(sum.row());
    }
}

/// Adds the gradients along a layer's weights, and along those of its inputs that are not zero.
#[inline(always)]
fn back_through(
    simd: impl Simd,
    layer: Dense,
    (weights, gradients): (&[f32], &mut [f32]),
    (inputs, along_inputs): (&[Row], &mut [Row]),
    along_outputs: &[Row],
) {
    for (start, along) in layer.biases().step_by(BLOCK).zip(along_outputs) {
        along.get(simd).add_to(&mut gradients[start..]);
    }
    for (block, (inputs, along_inputs)) in inputs.iter().zip(along_inputs).enumerate() {
        let mut places = nonzero(inputs);
        while places != 0 {
            let at = places.trailing_zeros() as usize;
            places &= places - 1;
            let mut along_input = Lanes::splat(simd, 0.0);
            for (outputs, along) in along_outputs.iter().enumerate() {
                let start = layer.weight(block * BLOCK + at, outputs * BLOCK);
                along_input += Lanes::read(simd, &weights[start..]) * along;
                (along.get(simd) * inputs.0[at]).add_to(&mut gradients[start..]);
            }
            along_inputs.0[at] += along_input.sum();
        }
    }
}

#[inline(always)]
fn clip(simd: impl Simd, rows: &mut [Row]) {
    for row in rows {
        row.set(row.get(simd).clip(0.0, CEILING as f32));
    }
}

/// Stops the gradients at the numbers that were clipped.
#[inline(always)]
fn through_clip(simd: impl Simd, gradients: &mut [Row], clipped: &[Row]) {
    for (gradient, clipped) in gradients.iter_mut().zip(clipped) {
        gradient.set(gradient.get(simd).through_clip(clipped.get(simd), CEILING as f32));
    }
}

/// The value's logit, and the logarithms of its rise and its fall.
type Outputs = [f32; 3];

fn output_layers(layout: &Layout) -> [Dense; 3] {
    [layout.value, layout.swings[0], layout.swings[1]]
}

/// What one example gives in the head.
#[derive(Default)]
pub(super) struct HeadPass {
    /// The totals of the blocks' layers, which [`forward`](Self::forward) scales and clips.
    pub(super) pooled: Vec<Row>,
    /// The same, less their running mean.
    inputs: Vec<Row>,
    hidden: [Vec<Row>; 2],
    /// The weights with which the policy reads each layer's channels.
    pub(super) readers: Vec<Row>,
    along_hidden: [Vec<Row>; 2],
    pub(super) along_totals: Vec<Row>,
    /// The running mean of the gradients along `inputs`. Following it would only move their mean.
    drift: Vec<Row>,
}

impl HeadPass {
    /// Gives the [`Outputs`]. `weights` are those of the example's role.
    #[inline(always)]
    pub(super) fn forward(
        &mut self,
        simd: impl Simd,
        layout: &Layout,
        weights: &[f32],
        centre: &[Row],
    ) -> Outputs {
        self.inputs.clear();
        for (pooled, centre) in self.pooled.iter_mut().zip(centre) {
            pooled.set((pooled.get(simd) * (1.0 / POOL as f32)).clip(0.0, CEILING as f32));
            self.inputs.push((pooled.get(simd) - centre).row());
        }
        let [first, second] = &mut self.hidden;
        apply(simd, layout.hidden[0], weights, &self.inputs, first);
        clip(simd, first);
        apply(simd, layout.hidden[1], weights, first, second);
        clip(simd, second);
        apply(simd, layout.policy, weights, first, &mut self.readers);

        let mut outputs = Outputs::default();
        for (output, layer) in outputs.iter_mut().zip(output_layers(layout)) {
            let mut terms = Lanes::splat(simd, 0.0);
            for (start, units) in layer.rows().step_by(BLOCK).zip(first.iter().chain(&*second)) {
                terms += Lanes::read(simd, &weights[start..]) * units;
            }
            *output = (terms.sum() + weights[layer.biases().start]) * VALUE_GAIN as f32;
        }
        outputs
    }

    /// Adds the gradients along the head's weights, and fills in `along_totals`.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        simd: impl Simd,
        layout: &Layout,
        (weights, gradients): (&[f32], &mut [f32]),
        along_outputs: Outputs,
        along_readers: &[Row],
    ) {
        for (layer, along_layer) in self.hidden.iter().zip(&mut self.along_hidden) {
            zeroed(along_layer, layer.len());
        }
        for (layer, along) in output_layers(layout).into_iter().zip(along_outputs) {
            let along = along * VALUE_GAIN as f32;
            gradients[layer.biases().start] += along;
            let rows = self.hidden.iter().flatten().zip(self.along_hidden.iter_mut().flatten());
            for ((units, along_units), start) in rows.zip(layer.rows().step_by(BLOCK)) {
                *along_units += Lanes::read(simd, &weights[start..]) * along;
                (units.get(simd) * along).add_to(&mut gradients[start..]);
            }
        }

        let ([first, second], [along_first, along_second]) = (&self.hidden, &mut self.along_hidden);
        through_clip(simd, along_second, second);
        back_through(
            simd,
            layout.hidden[1],
            (weights, gradients),
            (first, along_first),
            along_second,
        );
        back_through(
            simd,
            layout.policy,
            (weights, gradients),
            (first, along_first),
            along_readers,
        );
        through_clip(simd, along_first, first);
        let along = zeroed(&mut self.along_totals, self.inputs.len());
        back_through(
            simd,
            layout.hidden[0],
            (weights, gradients),
            (&self.inputs, along),
            along_first,
        );

        self.drift.resize(along.len(), Row::ZERO);
        for (along, drift) in along.iter_mut().zip(&mut self.drift) {
            let steady = along.get(simd) - &*drift;
            *drift += steady * (1.0 / DRIFT_SPAN) + NOT_SUBNORMAL;
            along.set(steady * (1.0 / POOL as f32));
        }
        through_clip(simd, along, &self.pooled);
    }
}
