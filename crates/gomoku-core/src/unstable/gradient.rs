//! The network in floating point, forwards and backwards.

use super::Example;
use crate::eval::network::layout::*;
use crate::eval::network::{CHANNELS, HIDDEN};
use crate::support::simd::{Floats, Simd};

const VECTORS: usize = CHANNELS / 8;
const HALF: usize = VECTORS / 2;
const ZERO: Floats = [0.0; 8];
const UNIT: Floats = [1.0; 8];

/// Half a row of the first layer.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct HalfRow(pub(super) [Floats; HALF]);

type Channels = [Floats; VECTORS];

/// The policy's share of the loss, against the value's 1.
const POLICY_WEIGHT: f32 = 0.25;

/// About how many examples the running means of the hidden layer's inputs, and of their slopes, span.
const CENTRE_SPAN: f32 = 1000.0;
const DRIFT_SPAN: f32 = 128.0;

/// Cross-entropies in nats, summed over some examples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    value: f64,
    values: u64,
    policy: f64,
    policies: u64,
}

impl Loss {
    /// The mean divergence of the winning chance from its label.
    pub fn value(self) -> f64 {
        self.value / self.values.max(1) as f64
    }

    /// The mean surprise of the best move.
    pub fn policy(self) -> f64 {
        self.policy / self.policies.max(1) as f64
    }
}

#[inline(always)]
fn dot(simd: impl Simd, a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = ZERO;
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        lanes = simd.add_product(lanes, a, b);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    (a + e + (c + g)) + (b + f + (d + h))
}

/// For slices whose length is a multiple of eight.
#[inline(always)]
pub(super) fn add_scaled(simd: impl Simd, sums: &mut [f32], terms: &[f32], scale: f32) {
    for (sum, &term) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sum = simd.add_product(*sum, term, [scale; 8]);
    }
}

/// What one example gives at each layer.
pub(super) struct Pass {
    /// Each point's channels, clipped but not yet squared.
    points: Vec<Channels>,
    /// The board's totals, and the same less `centre`.
    pub(super) pooled: [f32; CHANNELS],
    input: [f32; CHANNELS],
    /// The running mean of `pooled`. The totals are all positive and some are large, so without it
    /// one step moves a hidden unit the same way on every example, and most units soon die.
    pub(super) centre: [f32; CHANNELS],
    /// The running mean of the slopes along `input`. Following it would only move `centre`.
    drift: [f32; CHANNELS],
    hidden: [f32; HIDDEN],
    reader: Channels,
    pub(super) value: f32,
    pub(super) logits: Vec<f32>,
}

impl Pass {
    pub(super) fn new() -> Self {
        Self {
            points: Vec::new(),
            pooled: [0.0; CHANNELS],
            input: [0.0; CHANNELS],
            centre: [0.0; CHANNELS],
            drift: [0.0; CHANNELS],
            hidden: [0.0; HIDDEN],
            reader: [ZERO; VECTORS],
            value: 0.0,
            logits: Vec::new(),
        }
    }

    /// `weights` are those of the example's role.
    #[inline(always)]
    pub(super) fn forward(
        &mut self,
        simd: impl Simd,
        example: &Example,
        rows: &[HalfRow],
        weights: &[f32],
    ) {
        self.points.resize(example.counts.len(), [ZERO; VECTORS]);
        let mut total = [ZERO; VECTORS];
        let mut next = example.rows.iter();
        for (point, &count) in self.points.iter_mut().zip(&example.counts) {
            let mut sum = [ZERO; VECTORS];
            for &row in next.by_ref().take(count.into()) {
                let (first, second) = (&rows[usize::from(row)].0, &rows[usize::from(row ^ 1)].0);
                for v in 0..HALF {
                    sum[v] = simd.add_product(sum[v], first[v], UNIT);
                    sum[HALF + v] = simd.add_product(sum[HALF + v], second[v], UNIT);
                }
            }
            for v in 0..VECTORS {
                point[v] = simd.clip(sum[v]);
                total[v] = simd.add_product(total[v], point[v], point[v]);
            }
        }
        for (c, total) in total.as_flattened().iter().enumerate() {
            self.pooled[c] = (total / POOL as f32).min(CEILING as f32);
            self.input[c] = self.pooled[c] - self.centre[c];
        }
        for (h, row) in weights[HIDDEN_ROWS].as_chunks::<CHANNELS>().0.iter().enumerate() {
            let sum = dot(simd, row, &self.input) + weights[HIDDEN_BIAS][h];
            self.hidden[h] = sum.clamp(0.0, CEILING as f32);
        }
        let value = dot(simd, &weights[VALUE_ROW], &self.hidden) + weights[VALUE_BIAS];
        self.value = value * VALUE_GAIN as f32;
        for (c, row) in weights[POLICY_ROWS].as_chunks::<HIDDEN>().0.iter().enumerate() {
            self.reader[c / 8][c % 8] = dot(simd, row, &self.hidden) + weights[POLICY_BIAS][c];
        }
        self.logits.clear();
        for point in &self.points[..example.candidates] {
            let mut active = *point;
            for vector in &mut active {
                *vector = simd.add_product(ZERO, *vector, *vector);
            }
            let logit = dot(simd, active.as_flattened(), self.reader.as_flattened());
            self.logits.push(logit * POLICY_GAIN as f32);
        }
    }

    /// Adds the example's loss to `loss`, and turns the outputs into the loss's slopes.
    pub(super) fn compare(&mut self, example: &Example, loss: &mut Loss) {
        let chance = 1.0 / (1.0 + (-self.value).exp());
        let term = |p: f32, q: f32| if p > 0.0 { p * (p / q.max(1e-7)).ln() } else { 0.0 };
        loss.value +=
            f64::from(term(example.chance, chance) + term(1.0 - example.chance, 1.0 - chance));
        loss.values += 1;
        self.value = (chance - example.chance) * VALUE_GAIN as f32;

        let Some(best) = example.best else { return self.logits.clear() };
        let top = self.logits.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps the slopes clear of subnormal numbers, which are slow.
        self.logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-20.0).exp());
        let sum: f32 = self.logits.iter().sum();
        loss.policy -= f64::from((self.logits[best] / sum).ln());
        loss.policies += 1;
        self.logits[best] -= sum;
        let scale = POLICY_WEIGHT * POLICY_GAIN as f32 / sum;
        self.logits.iter_mut().for_each(|slope| *slope *= scale);
    }

    /// After [`compare`](Self::compare): adds the slopes of the first layer to `row_slopes`, and
    /// those of the rest to `slopes`.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        simd: impl Simd,
        example: &Example,
        weights: &[f32],
        row_slopes: &mut [HalfRow],
        slopes: &mut [f32],
    ) {
        let mut reader = [ZERO; VECTORS];
        for (point, &slope) in self.points.iter().zip(&self.logits) {
            for v in 0..VECTORS {
                let active = simd.add_product(ZERO, point[v], point[v]);
                reader[v] = simd.add_product(reader[v], active, [slope; 8]);
            }
        }
        let mut hidden = [0.0; HIDDEN];
        add_scaled(simd, &mut hidden, &weights[VALUE_ROW], self.value);
        add_scaled(simd, &mut slopes[VALUE_ROW], &self.hidden, self.value);
        slopes[VALUE_BIAS] += self.value;
        add_scaled(simd, &mut slopes[POLICY_BIAS], reader.as_flattened(), 1.0);
        for (c, &slope) in reader.as_flattened().iter().enumerate() {
            add_scaled(simd, &mut hidden, &weights[POLICY_ROWS][c * HIDDEN..][..HIDDEN], slope);
            add_scaled(simd, &mut slopes[POLICY_ROWS][c * HIDDEN..][..HIDDEN], &self.hidden, slope);
        }
        let mut total = [ZERO; VECTORS];
        for (h, &slope) in hidden.iter().enumerate() {
            if self.hidden[h] > 0.0 && self.hidden[h] < CEILING as f32 {
                slopes[HIDDEN_BIAS][h] += slope;
                let row = &weights[HIDDEN_ROWS][h * CHANNELS..][..CHANNELS];
                add_scaled(simd, total.as_flattened_mut(), row, slope);
                add_scaled(
                    simd,
                    &mut slopes[HIDDEN_ROWS][h * CHANNELS..][..CHANNELS],
                    &self.input,
                    slope,
                );
            }
        }
        // From here on slopes carry the 2 of the square's derivative.
        for (c, total) in total.as_flattened_mut().iter_mut().enumerate() {
            // The tiny terms keep an unused channel clear of subnormal numbers.
            self.centre[c] += self.input[c] / CENTRE_SPAN + 1e-15;
            self.drift[c] += (*total - self.drift[c]) / DRIFT_SPAN + 1e-15;
            let gain = if self.pooled[c] < CEILING as f32 { 2.0 / POOL as f32 } else { 0.0 };
            *total = (*total - self.drift[c]) * gain;
        }

        let mut next = example.rows.iter();
        for (index, (point, &count)) in self.points.iter().zip(&example.counts).enumerate() {
            let logit = self.logits.get(index).map_or(0.0, |slope| 2.0 * slope);
            let mut sum = [ZERO; VECTORS];
            for v in 0..VECTORS {
                let active = simd.add_product(total[v], self.reader[v], [logit; 8]);
                sum[v] = simd.add_product(ZERO, simd.below_one(point[v]), active);
            }
            for &row in next.by_ref().take(count.into()) {
                for half in 0..2 {
                    let slopes = &mut row_slopes[usize::from(row) ^ half].0;
                    for v in 0..HALF {
                        slopes[v] = simd.add_product(slopes[v], sum[half * HALF + v], UNIT);
                    }
                }
            }
        }
    }
}
