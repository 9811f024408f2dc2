//! An n-tuple network in training, and the update that improves it.

use super::shared::{Coherence, Shared};
use crate::Network;
use crate::network::judge::Judge;
use crate::network::tuples::shape::{Features, GROUP_TUPLES, LANES, SYMMETRIES, Shape};
use crate::network::tuples::tables::{STAGES, Tables};
use crate::support::vectors::prefetch;
use crate::training::Recipe;

/// How fast the weight of a stage follows its errors.
const STAGE_RATE: f32 = 0.01;
/// Added to both sums of a coherence, so that a weight that has never been updated gets the full rate.
const NO_ERROR_YET: f32 = 1e-20;
/// The finest rounding of weights is to multiples of 2 to the minus this.
const MAX_BITS: u8 = 30;

/// A network in training, at 12 bytes a weight. Each thread trains it through an [`Actor`](super::Actor).
pub struct TupleModel {
    pub(super) shape: Shape,
    pub(super) stages: Vec<Shared>,
    pub(super) weights: Vec<Shared>,
    pub(super) coherence: Vec<Coherence>,
}

impl TupleModel {
    /// A network that knows nothing.
    pub fn new(shape: Shape) -> Self {
        let zeros = |count| std::iter::repeat_n(0.0, count);
        Self::with_weights(shape.clone(), zeros(STAGES), zeros(shape.weights()))
    }

    pub(crate) fn from_tables(Tables { shape, stages, unit, weights }: &Tables) -> Self {
        let weights = weights.iter().map(|&weight| f32::from(weight) * unit);
        Self::with_weights(shape.clone(), stages.iter().copied(), weights)
    }

    pub(super) fn with_weights(
        shape: Shape,
        stages: impl Iterator<Item = f32>,
        weights: impl Iterator<Item = f32>,
    ) -> Self {
        Self {
            stages: stages.map(Shared::new).collect(),
            weights: weights.map(Shared::new).collect(),
            coherence: (0..shape.weights()).map(|_| Coherence::new([0.0; 2])).collect(),
            shape,
        }
    }

    /// The layout of the network.
    pub const fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The network so far, with each weight rounded to a multiple of 2<sup>-`bits`</sup>, or to a
    /// coarser one if the largest needs it. A bit less takes about a bit off each weight's code.
    pub fn network(&self, bits: u8) -> Network {
        let largest = self.weights.iter().map(|weight| weight.get().abs()).fold(0.0, f32::max);
        let mut unit = 1.0 / (1_u32 << bits.min(MAX_BITS)) as f32;
        while largest / unit > f32::from(i16::MAX) {
            unit *= 2.0;
        }
        let round = |weight: f32| (weight / unit + 0.5_f32.copysign(weight)) as i16;
        let weights = self.weights.iter().map(|weight| round(weight.get())).collect();
        let stages = self.stages.iter().map(Shared::get).collect();
        Network::new(Judge::Tuples(Tables { shape: self.shape.clone(), stages, unit, weights }))
    }

    /// The used indices of `features`, in the groups that they are summed in.
    #[inline(always)]
    fn groups<'a>(&self, features: &'a Features) -> impl Iterator<Item = &'a [u32]> {
        self.shape.tuples_of(features).chunks(GROUP_TUPLES).map(<[_]>::as_flattened)
    }

    #[inline(always)]
    pub(super) fn value(&self, features: &Features, stage: usize) -> f32 {
        let mut value = self.stages[stage].get();
        for group in self.groups(features) {
            let mut weights = [0.0; LANES];
            for (weight, &index) in weights.iter_mut().zip(group) {
                *weight = self.weights[index as usize].get();
            }
            value += sum(&weights);
        }
        value
    }

    #[inline(always)]
    pub(super) fn prefetch_weights(&self, features: &Features) {
        self.prefetch(&self.weights, features);
    }

    #[inline(always)]
    pub(super) fn prefetch_coherence(&self, features: &Features) {
        self.prefetch(&self.coherence, features);
    }

    /// Starts to fetch the entries of `table` that `features` name.
    #[inline(always)]
    fn prefetch<T>(&self, table: &[T], features: &Features) {
        for tuple in self.shape.tuples_of(features) {
            for &index in tuple {
                prefetch(table.as_ptr().wrapping_add(index as usize));
            }
        }
    }

    /// Moves an afterstate's value towards `target`, and returns the new value.
    #[inline(always)]
    pub(super) fn update(
        &self,
        features: &Features,
        stage: usize,
        target: f32,
        recipe: &Recipe,
    ) -> f32 {
        let mut value = self.value(features, stage);
        let error = target - value;
        let weights_read = self.shape.tuples_of(features).len() * SYMMETRIES;
        for group in self.groups(features) {
            let mut steps = [error * recipe.rate / weights_read as f32; LANES];
            if recipe.coherence {
                self.damp(&mut steps, group, error);
            }
            steps[group.len()..].fill(0.0);
            for (&index, step) in group.iter().zip(steps) {
                self.weights[index as usize].add(step);
            }
            value += sum(&steps);
        }
        self.stages[stage].add(error * STAGE_RATE);
        value
    }

    /// Scales each step by how well its weight's past errors agree in sign, and notes this one.
    #[inline(always)]
    fn damp(&self, steps: &mut [f32; LANES], group: &[u32], error: f32) {
        let mut signed = [0.0; LANES];
        let mut sizes = [0.0; LANES];
        for ((signed, size), &index) in signed.iter_mut().zip(&mut sizes).zip(group) {
            let sums = &self.coherence[index as usize];
            [*signed, *size] = sums.get();
            sums.set([*signed + error, *size + error.abs()]);
        }
        for lane in 0..LANES {
            steps[lane] *= (signed[lane].abs() + NO_ERROR_YET) / (sizes[lane] + NO_ERROR_YET);
        }
    }
}

/// A sum in a fixed order that suits vectors.
#[inline(always)]
fn sum(terms: &[f32; LANES]) -> f32 {
    let mut sums = [0.0; 8];
    for (lane, sum) in sums.iter_mut().enumerate() {
        *sum = (terms[lane] + terms[lane + 8]) + (terms[lane + 16] + terms[lane + 24]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}
