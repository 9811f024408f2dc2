//! Temporal-difference learning of a [`Network`]. Unstable: any release may change it.

mod episodes;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

pub use episodes::Student;

use crate::network::file::{Reader, Writer};
use crate::network::shape::Features;
pub use crate::network::shape::{Shape, ShapeError};
use crate::network::{STAGES, Tables};
use crate::simd::{LANES, Vector};
use crate::{Network, NetworkError};

/// How a [`Student`] learns.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The share of an error that one update removes, from 0 to 1.
    pub rate: f32,
    /// The λ of TD(λ), from 0 to 1: how much of a target comes from moves beyond the next.
    pub lambda: f32,
    /// Whether each weight's rate is scaled by its temporal coherence (TC): how well its errors
    /// have agreed in sign. Without it, learning is plain TD.
    pub coherence: bool,
    /// How many times a lost game is taken up again, a little before its end.
    pub lives: u32,
    /// How far back it is then taken up, at most.
    pub rewind: u32,
    /// The mean number of moves between promotions, or 0 for none. A promotion turns a large tile
    /// into the next of 16384, 8192, 4096 and 2048, and so skips to the crowded boards that
    /// decide a strong player's games.
    pub promotion: u32,
}

/// How fast the weight of a stage follows its errors.
const STAGE_RATE: f32 = 0.01;
const TAG: [u8; 8] = *b"2048-run";

/// An `f32` that threads share. An update that races with another may be lost, which learning
/// does not mind.
struct Shared(AtomicU32);

impl Shared {
    const fn new(value: f32) -> Self {
        Self(AtomicU32::new(value.to_bits()))
    }

    #[inline(always)]
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    fn add(&self, change: f32) {
        self.0.store((self.get() + change).to_bits(), Relaxed);
    }
}

/// The sum of a weight's errors, and the sum of their sizes.
struct Coherence(AtomicU64);

impl Coherence {
    #[inline(always)]
    fn bits([signed, size]: [f32; 2]) -> u64 {
        u64::from(signed.to_bits()) | u64::from(size.to_bits()) << 32
    }

    fn new(sums: [f32; 2]) -> Self {
        Self(AtomicU64::new(Self::bits(sums)))
    }

    #[inline(always)]
    fn get(&self) -> [f32; 2] {
        let bits = self.0.load(Relaxed);
        [f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32)]
    }

    #[inline(always)]
    fn set(&self, sums: [f32; 2]) {
        self.0.store(Self::bits(sums), Relaxed);
    }
}

/// A network in training, at 12 bytes a weight. Each thread trains it through a [`Student`].
pub struct Learner {
    shape: Shape,
    stages: Vec<Shared>,
    weights: Vec<Shared>,
    coherence: Vec<Coherence>,
}

impl Learner {
    /// A network that knows nothing.
    pub fn new(shape: Shape) -> Self {
        let zeros = |count| std::iter::repeat_n(0.0, count);
        Self::with_weights(shape.clone(), zeros(STAGES), zeros(shape.weights()))
    }

    /// Goes on from finished weights. They have no coherence, so start at a low rate.
    pub fn from_network(network: &Network) -> Self {
        let Tables { shape, stages, unit, weights } = &*network.0;
        let weights = weights.iter().map(|&weight| f32::from(weight) * unit);
        Self::with_weights(shape.clone(), stages.iter().copied(), weights)
    }

    fn with_weights(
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
        let mut unit = 1.0 / (1_u32 << bits.min(30)) as f32;
        while largest / unit > f32::from(i16::MAX) {
            unit *= 2.0;
        }
        let round = |weight: f32| (weight / unit + 0.5_f32.copysign(weight)) as i16;
        let weights = self.weights.iter().map(|weight| round(weight.get())).collect();
        let stages = self.stages.iter().map(Shared::get).collect();
        Network(Arc::new(Tables { shape: self.shape.clone(), stages, unit, weights }))
    }

    /// Everything learnt so far, exactly, followed by the caller's `notes`.
    pub fn to_checkpoint(&self, notes: &[u8]) -> Vec<u8> {
        let mut writer = Writer::new(TAG);
        writer.shape(&self.shape);
        writer.floats(self.stages.iter().map(Shared::get));
        writer.floats(self.weights.iter().map(Shared::get));
        writer.floats(self.coherence.iter().flat_map(Coherence::get));
        writer.bytes(notes);
        writer.finish()
    }

    /// The learner and the notes of a checkpoint.
    ///
    /// # Errors
    /// If the bytes are cut short, damaged, of a newer format, or something else.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<(Self, &[u8]), NetworkError> {
        let mut reader = Reader::open(TAG, bytes)?;
        let shape = reader.shape()?;
        let (stages, weights) = (reader.floats(STAGES)?, reader.floats(shape.weights())?);
        let mut sums = reader.floats(2 * shape.weights())?;
        let learner = Self::with_weights(shape, stages, weights);
        for coherence in &learner.coherence {
            coherence.set([sums.next(), sums.next()].map(Option::unwrap_or_default));
        }
        Ok((learner, reader.rest()))
    }

    #[inline(always)]
    fn value(&self, features: &Features, stage: usize) -> f32 {
        let mut value = self.stages[stage].get();
        for group in &features[..self.shape.groups()] {
            let mut weights = [0.0; LANES];
            for (weight, &index) in weights.iter_mut().zip(group) {
                *weight = self.weights[index as usize].get();
            }
            value += sum(&weights);
        }
        value
    }

    /// Starts to fetch the entries of `table` that `features` name.
    #[inline(always)]
    fn prefetch<V: Vector, T>(&self, table: &[T], features: &Features) {
        for group in &features[..self.shape.groups()] {
            for &index in group {
                V::prefetch(table.as_ptr().wrapping_add(index as usize));
            }
        }
    }

    /// Moves a board's value towards `target`, and returns the new value.
    #[inline(always)]
    fn update(&self, features: &Features, stage: usize, target: f32, recipe: &Recipe) -> f32 {
        let mut value = self.value(features, stage);
        let (error, groups) = (target - value, self.shape.groups());
        for group in &features[..groups] {
            let mut steps = [error * recipe.rate / (groups * LANES) as f32; LANES];
            if recipe.coherence {
                let (mut signed, mut size) = ([0.0; LANES], [0.0; LANES]);
                for (lane, &index) in group.iter().enumerate() {
                    let sums = &self.coherence[index as usize];
                    [signed[lane], size[lane]] = sums.get();
                    sums.set([signed[lane] + error, size[lane] + error.abs()]);
                }
                for lane in 0..LANES {
                    // A weight that has never been updated gets the full rate.
                    steps[lane] *= (signed[lane].abs() + 1e-20) / (size[lane] + 1e-20);
                }
            }
            for (&index, step) in group.iter().zip(steps) {
                self.weights[index as usize].add(step);
            }
            value += sum(&steps);
        }
        self.stages[stage].add(error * STAGE_RATE);
        value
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
