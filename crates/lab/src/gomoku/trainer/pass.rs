//! The network in floating point, forwards and backwards.

use gomoku_core::unstable::layout::*;

use super::adam::NOT_SUBNORMAL;
use super::features::FeatureTable;
use super::loss::POLICY_WEIGHT;
use super::rows::{add, add_scaled, dot};
use super::{Example, Loss};

pub(super) type Channels = [f32; CHANNELS];

/// About how many examples the running means of the hidden layer's inputs, and of their
/// gradients, span.
const CENTRE_SPAN: f32 = 1000.0;
const DRIFT_SPAN: f32 = 128.0;

/// What one example gives at each layer.
pub(super) struct Pass {
    /// Each point's channels, clipped but not yet squared.
    points: Vec<Channels>,
    /// The board's totals, and the same less `centre`.
    pub(super) pooled: Channels,
    input: Channels,
    /// The running mean of `pooled`. The totals are all positive and some are large, so without it
    /// one step moves a hidden unit the same way on every example, and most units soon die.
    pub(super) centre: Channels,
    /// The running mean of the gradients along `input`. Following it would only move `centre`.
    drift: Channels,
    hidden: [f32; HIDDEN],
    /// The weights with which the policy reads each point's channels.
    reader: Channels,
    /// The outputs. [`compare`](Self::compare) turns them into the gradients along them.
    pub(super) value: f32,
    pub(super) logits: Vec<f32>,
}

#[inline(always)]
fn squared(channels: &Channels) -> Channels {
    let mut squares = *channels;
    squares.iter_mut().for_each(|channel| *channel *= *channel);
    squares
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
            reader: [0.0; CHANNELS],
            value: 0.0,
            logits: Vec::new(),
        }
    }

    /// `weights` are those of the example's role.
    #[inline(always)]
    pub(super) fn forward(&mut self, example: &Example, features: &FeatureTable, weights: &[f32]) {
        self.pool_points(example, features);
        for (unit, row) in weights[HIDDEN_ROWS].as_chunks::<CHANNELS>().0.iter().enumerate() {
            let sum = dot(row, &self.input) + weights[HIDDEN_BIAS][unit];
            self.hidden[unit] = sum.clamp(0.0, CEILING as f32);
        }

        let value = dot(&weights[VALUE_ROW], &self.hidden) + weights[VALUE_BIAS];
        self.value = value * VALUE_GAIN as f32;

        for (channel, row) in weights[POLICY_ROWS].as_chunks::<HIDDEN>().0.iter().enumerate() {
            self.reader[channel] = dot(row, &self.hidden) + weights[POLICY_BIAS][channel];
        }
        self.logits.clear();
        for point in &self.points[..example.candidates] {
            self.logits.push(dot(&squared(point), &self.reader) * POLICY_GAIN as f32);
        }
    }

    /// The first layer: each point's channels, and their totals over the board.
    #[inline(always)]
    fn pool_points(&mut self, example: &Example, features: &FeatureTable) {
        self.points.resize(example.counts.len(), [0.0; CHANNELS]);
        let mut totals = [0.0; CHANNELS];
        let mut inputs = example.inputs.iter();
        for (point, &count) in self.points.iter_mut().zip(&example.counts) {
            let mut sums = [0.0; CHANNELS];
            for &input in inputs.by_ref().take(count.into()) {
                features.add_row_to(input, &mut sums);
            }
            sums.iter_mut().for_each(|sum| *sum = sum.clamp(0.0, 1.0));
            add(&mut totals, &squared(&sums));
            *point = sums;
        }
        for (channel, total) in totals.iter().enumerate() {
            self.pooled[channel] = (total / POOL as f32).min(CEILING as f32);
            self.input[channel] = self.pooled[channel] - self.centre[channel];
        }
    }

    /// Adds the example's loss to `loss`, and turns the outputs into the loss's gradients.
    pub(super) fn compare(&mut self, example: &Example, loss: &mut Loss) {
        self.value = loss.add_value(self.value, example.chance) * VALUE_GAIN as f32;
        match example.best {
            Some(best) => {
                loss.add_policy(&mut self.logits, best, POLICY_WEIGHT * POLICY_GAIN as f32)
            }
            None => self.logits.clear(),
        }
    }

    /// After [`compare`](Self::compare): adds the gradients of the first layer to
    /// `feature_gradients`, and those of the rest to `gradients`.
    #[inline(always)]
    pub(super) fn backward(
        &mut self,
        example: &Example,
        weights: &[f32],
        feature_gradients: &mut FeatureTable,
        gradients: &mut [f32],
    ) {
        let along_hidden = self.back_through_heads(weights, gradients);
        let along_input = self.back_through_hidden_layer(&along_hidden, weights, gradients);
        let along_totals = self.back_through_pool(along_input);
        self.back_through_points(example, &along_totals, feature_gradients);
    }

    /// Gives the gradients along the hidden units.
    #[inline(always)]
    fn back_through_heads(&self, weights: &[f32], gradients: &mut [f32]) -> [f32; HIDDEN] {
        let mut along_hidden = [0.0; HIDDEN];
        add_scaled(&mut along_hidden, &weights[VALUE_ROW], self.value);
        add_scaled(&mut gradients[VALUE_ROW], &self.hidden, self.value);
        gradients[VALUE_BIAS] += self.value;

        let mut along_reader = [0.0; CHANNELS];
        for (point, &gradient) in self.points.iter().zip(&self.logits) {
            add_scaled(&mut along_reader, &squared(point), gradient);
        }
        add(&mut gradients[POLICY_BIAS], &along_reader);
        for (channel, &gradient) in along_reader.iter().enumerate() {
            let row = channel * HIDDEN..(channel + 1) * HIDDEN;
            add_scaled(&mut along_hidden, &weights[POLICY_ROWS][row.clone()], gradient);
            add_scaled(&mut gradients[POLICY_ROWS][row], &self.hidden, gradient);
        }
        along_hidden
    }

    /// Gives the gradients along the hidden layer's inputs.
    #[inline(always)]
    fn back_through_hidden_layer(
        &self,
        along_hidden: &[f32; HIDDEN],
        weights: &[f32],
        gradients: &mut [f32],
    ) -> Channels {
        let mut along_input = [0.0; CHANNELS];
        for (unit, &gradient) in along_hidden.iter().enumerate() {
            let is_clipped = self.hidden[unit] <= 0.0 || self.hidden[unit] >= CEILING as f32;
            if !is_clipped {
                let row = unit * CHANNELS..(unit + 1) * CHANNELS;
                gradients[HIDDEN_BIAS][unit] += gradient;
                add_scaled(&mut along_input, &weights[HIDDEN_ROWS][row.clone()], gradient);
                add_scaled(&mut gradients[HIDDEN_ROWS][row], &self.input, gradient);
            }
        }
        along_input
    }

    /// Moves the running means, and gives the gradients along the totals. They carry the 2 of the
    /// derivative of the square that comes before.
    #[inline(always)]
    fn back_through_pool(&mut self, mut gradients: Channels) -> Channels {
        for (channel, gradient) in gradients.iter_mut().enumerate() {
            self.centre[channel] += self.input[channel] / CENTRE_SPAN + NOT_SUBNORMAL;
            self.drift[channel] += (*gradient - self.drift[channel]) / DRIFT_SPAN + NOT_SUBNORMAL;
            let gain = if self.pooled[channel] < CEILING as f32 { 2.0 / POOL as f32 } else { 0.0 };
            *gradient = (*gradient - self.drift[channel]) * gain;
        }
        gradients
    }

    #[inline(always)]
    fn back_through_points(
        &self,
        example: &Example,
        along_totals: &Channels,
        feature_gradients: &mut FeatureTable,
    ) {
        let mut inputs = example.inputs.iter();
        for (index, (point, &count)) in self.points.iter().zip(&example.counts).enumerate() {
            let along_logit = self.logits.get(index).map_or(0.0, |gradient| 2.0 * gradient);
            let mut along_sums = *along_totals;
            add_scaled(&mut along_sums, &self.reader, along_logit);
            for (gradient, &channel) in along_sums.iter_mut().zip(point) {
                *gradient *= if channel < 1.0 { channel } else { 0.0 };
            }
            for &input in inputs.by_ref().take(count.into()) {
                feature_gradients.add_to_row(input, &along_sums);
            }
        }
    }
}
