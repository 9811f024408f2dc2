//! The layers of a network in training, in floating point. Sums round alike at any vector width.

use std::ops::Range;

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

use crate::network::neural::layers::{BAND, SIGNAL_BITS, UNITS, WEIGHT_BITS};
use crate::network::neural::net::{Head, Signals, dense};

pub(super) const LANES: usize = 16;

/// A number for each channel of a band, and for each unit of a layer.
pub(super) type Channels<S> = [f32x16<S>; BAND / LANES];
pub(super) type Units<S> = [f32x16<S>; UNITS / LANES];

const WEIGHT_ONE: f32 = (1 << WEIGHT_BITS) as f32;
pub(super) const SIGNAL_ONE: f32 = (1 << SIGNAL_BITS) as f32;

/// Adam's step at a rate of 1.
const STEP: f32 = 2e-4;
/// How much of a new gradient, and of its square, enters Adam's running means.
const MEAN_ADDED: f32 = 0.1;
const SQUARE_ADDED: f32 = 0.002;
/// The mean square starts high, so that the first steps are small.
const FIRST_SQUARE: f32 = 0.1;
/// Damps the steps of weights whose gradients are tiny.
const EPSILON: f32 = 1e-5;
/// Added to a running mean so that it never decays into the subnormal numbers, which are slow.
const NOT_SUBNORMAL: f32 = 1e-15;

/// The weights in the order of [`dense`], with what Adam keeps for each.
pub(super) struct Dense {
    pub(super) weights: Vec<f32>,
    pub(super) means: Vec<f32>,
    pub(super) squares: Vec<f32>,
    /// The sum over the batch so far. Here a gradient points the way that lessens the loss.
    gradients: Vec<f32>,
}

impl Dense {
    pub(super) fn new(weights: Vec<f32>) -> Self {
        let filled = |number| vec![number; weights.len()];
        Self { means: filled(0.0), squares: filled(FIRST_SQUARE), gradients: filled(0.0), weights }
    }

    pub(super) fn from_head(head: &Head) -> Self {
        Self::new(head.weights.iter().map(|&weight| f32::from(weight) / WEIGHT_ONE).collect())
    }

    #[inline(always)]
    pub(super) fn head(&self, bands: usize) -> Head {
        let round = |&weight: &f32| (weight * WEIGHT_ONE + 0.5_f32.copysign(weight)) as i16;
        Head::new(bands, self.weights.iter().map(round).collect())
    }

    /// Takes the `error` of the output back to the sums of the first hidden layer.
    #[inline(always)]
    pub(super) fn back_to_first_layer<S: Simd>(
        &mut self,
        simd: S,
        signals: &Signals,
        error: f32,
    ) -> Units<S> {
        let (first, second): (Units<S>, Units<S>) =
            (floats(simd, &signals.first), floats(simd, &signals.second));
        self.gradients[dense::OUTPUT_BIAS] += error;
        let mut at_second = [f32x16::splat(simd, 0.0); _];
        self.back_through_unit(dense::OUTPUT.start, &second, error, &mut at_second);
        let at_second = where_positive(at_second, &second);
        self.add_to_biases(dense::SECOND_BIASES, &at_second);
        let at_first =
            where_positive(self.back_through_layer(dense::SECOND, &first, &at_second), &first);
        self.add_to_biases(dense::FIRST_BIASES, &at_first);
        at_first
    }

    /// Takes the gradients of the first layer and of the output back to the `sums` of a band's rows.
    #[inline(always)]
    pub(super) fn back_to_band<S: Simd>(
        &mut self,
        simd: S,
        band: usize,
        sums: &[i16; BAND],
        at_first: &Units<S>,
        error: f32,
    ) -> Channels<S> {
        let sums: Channels<S> = floats(simd, sums);
        let rectified = where_positive(sums, &sums);
        let mut gradient = where_positive(
            self.back_through_layer(dense::first(band), &rectified, at_first),
            &sums,
        );
        self.back_through_unit(dense::direct(band).start, &sums, error, &mut gradient);
        gradient
    }

    /// Notes the gradients of a layer's weights, and returns those of its inputs.
    #[inline(always)]
    fn back_through_layer<S: Simd, const N: usize>(
        &mut self,
        layer: Range<usize>,
        inputs: &[f32x16<S>; N],
        at_units: &Units<S>,
    ) -> [f32x16<S>; N] {
        let mut at_inputs = [f32x16::splat(inputs[0].simd, 0.0); N];
        let [low, high] = at_units;
        let numbers = [low.to_array(), high.to_array()];
        // Most units are off, and have no gradient.
        let mut on = low.simd_ne(0.0).to_bitmask() | high.simd_ne(0.0).to_bitmask() << LANES;
        while on != 0 {
            let unit = on.trailing_zeros() as usize;
            on &= on - 1;
            self.back_through_unit(
                layer.start + unit * N * LANES,
                inputs,
                numbers.as_flattened()[unit],
                &mut at_inputs,
            );
        }
        at_inputs
    }

    /// Notes the gradients of the weights from `start`, which lead to one unit, and adds to those of its inputs.
    #[inline(always)]
    fn back_through_unit<S: Simd, const N: usize>(
        &mut self,
        start: usize,
        inputs: &[f32x16<S>; N],
        at_unit: f32,
        at_inputs: &mut [f32x16<S>; N],
    ) {
        let simd = inputs[0].simd;
        let weights = self.weights[start..][..N * LANES].as_chunks().0;
        let gradients = self.gradients[start..][..N * LANES].as_chunks_mut().0;
        for index in 0..N {
            at_inputs[index] += f32x16::load_array_ref(simd, &weights[index]) * at_unit;
            let sum = f32x16::load_array_ref(simd, &gradients[index]) + inputs[index] * at_unit;
            sum.store_array(&mut gradients[index]);
        }
    }

    #[inline(always)]
    fn add_to_biases<S: Simd>(&mut self, biases: Range<usize>, at_units: &Units<S>) {
        for (gradients, &term) in self.gradients[biases].as_chunks_mut().0.iter_mut().zip(at_units)
        {
            (f32x16::load_array_ref(term.simd, gradients) + term).store_array(gradients);
        }
    }

    /// Ends a batch with a step of Adam.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32) {
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, gradient), (mean, square)) in
            self.weights.iter_mut().zip(&mut self.gradients).zip(moments)
        {
            *mean += MEAN_ADDED * (*gradient - *mean) + NOT_SUBNORMAL;
            *square += SQUARE_ADDED * (*gradient * *gradient - *square) + NOT_SUBNORMAL;
            *weight += rate * STEP * *mean / (square.sqrt() + EPSILON);
            *gradient = 0.0;
        }
    }
}

/// What signals stand for.
#[inline(always)]
fn floats<S: Simd, const N: usize>(simd: S, signals: &[i16]) -> [f32x16<S>; N] {
    let mut floats = [f32x16::splat(simd, 0.0); N];
    for (floats, signals) in floats.as_chunks_mut::<2>().0.iter_mut().zip(signals.as_chunks().0) {
        let (low, high) = fearless_simd::i16x32::load_array_ref(simd, signals).widen();
        *floats = [
            low.to_float::<f32x16<S>>() * (1.0 / SIGNAL_ONE),
            high.to_float::<f32x16<S>>() * (1.0 / SIGNAL_ONE),
        ];
    }
    floats
}

/// `numbers`, with 0 wherever the signal is not above 0.
#[inline(always)]
fn where_positive<S: Simd, const N: usize>(
    mut numbers: [f32x16<S>; N],
    signals: &[f32x16<S>; N],
) -> [f32x16<S>; N] {
    for (number, signal) in numbers.iter_mut().zip(signals) {
        *number = signal.simd_gt(0.0).select(*number, f32x16::splat(signal.simd, 0.0));
    }
    numbers
}
