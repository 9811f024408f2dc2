//! The network's arithmetic, in integers, which wrap. It is written once for vectors of any width.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

/// The numbers in a vector.
pub(crate) const BLOCK: usize = 32;
/// The channels that are summed at once. A network has one or more such bands.
pub(crate) const BAND: usize = 128;
/// The units of each hidden layer.
pub(crate) const UNITS: usize = BLOCK;

/// A channel or a unit counts in steps of 2 to the minus this, and so does a weight of a layer.
pub(crate) const SIGNAL_BITS: u32 = 11;
pub(crate) const WEIGHT_BITS: u32 = 12;

/// A number for each channel of a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; BAND]);

impl Row {
    pub(crate) const ZERO: Self = Self([0; BAND]);

    #[inline(always)]
    pub(crate) fn blocks(&self) -> &[[i16; BLOCK]] {
        self.0.as_chunks().0
    }
}

/// The sum of products for each unit.
pub(super) type Sums<S> = [i32x16<S>; 2];

/// The weights from two neighbouring inputs to every unit.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
struct PairWeights([[i16; BLOCK]; 2]);

/// A fully connected layer, stored so that each unit is summed in a lane of its own.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Layer<const PAIRS: usize>([PairWeights; PAIRS]);

impl<const PAIRS: usize> Layer<PAIRS> {
    /// `weights` lists all the weights to the first unit, then all to the second, and so on.
    pub(super) fn new(weights: &[i16]) -> Self {
        let mut pairs = [PairWeights([[0; BLOCK]; 2]); PAIRS];
        for (unit, weights) in weights.as_chunks::<2>().0.chunks(PAIRS).enumerate() {
            for (pair, weights) in pairs.iter_mut().zip(weights) {
                pair.0.as_flattened_mut().as_chunks_mut().0[unit] = *weights;
            }
        }
        Self(pairs)
    }

    /// Adds the weighted `inputs` to `sums`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16], sums: Sums<S>) -> Sums<S> {
        // Two sets of sums take turns, so that one need not wait for the other.
        let mut sums = [sums, [i32x16::splat(simd, 0); 2]];
        let inputs = inputs[..2 * PAIRS].as_chunks::<2>().0.as_chunks::<2>().0;
        for (inputs, weights) in inputs.iter().zip(self.0.as_chunks::<2>().0) {
            for turn in 0..2 {
                let pair: i16x32<S> = i32x16::splat(simd, bytemuck::cast(inputs[turn])).bitcast();
                let [low, high] = &weights[turn].0;
                sums[turn][0] += pair.pairwise_dot_product(i16x32::load_array_ref(simd, low));
                sums[turn][1] += pair.pairwise_dot_product(i16x32::load_array_ref(simd, high));
            }
        }
        [sums[0][0] + sums[1][0], sums[0][1] + sums[1][1]]
    }
}

/// What each unit's sum starts from.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Biases([i32; UNITS]);

impl Biases {
    pub(super) fn new(weights: &[i16]) -> Self {
        Self(std::array::from_fn(|unit| i32::from(weights[unit]) << SIGNAL_BITS))
    }

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S) -> Sums<S> {
        let (low, high) = self.0.split_at(UNITS / 2);
        [i32x16::from_slice(simd, low), i32x16::from_slice(simd, high)]
    }
}

/// The signals of units with these sums: none is negative.
#[inline(always)]
pub(super) fn rectify<S: Simd>([low, high]: Sums<S>) -> i16x32<S> {
    (low >> WEIGHT_BITS).saturating_narrow(high >> WEIGHT_BITS).max(0)
}

/// The chance that the network's output stands for. It is nearly the logistic function, with
/// (1 + x/256)²⁵⁶ in place of eˣ, since platforms differ on that.
#[inline(always)]
pub(crate) fn chance(output: i32) -> f32 {
    const SQUARINGS: u32 = 8;
    /// Beyond this the chance is 0 or 1 to within rounding.
    const MOST: f32 = 20.0;
    let logit = (output as f32 / (1 << (SIGNAL_BITS + WEIGHT_BITS)) as f32).clamp(-MOST, MOST);
    // The 1 is kept out of the sum, where it would round the rest away: (1 + x)² = 1 + x(2 + x).
    let mut excess = -logit / (1 << SQUARINGS) as f32;
    for _ in 0..SQUARINGS {
        excess *= 2.0 + excess;
    }
    1.0 / (2.0 + excess)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_is_close_to_the_logistic_function_and_stays_within_0_and_1() {
        for eighths in -200..=200 {
            let logistic = 1.0 / (1.0 + (-f64::from(eighths) / 8.0).exp());
            assert!((f64::from(chance(eighths << 20)) - logistic).abs() < 0.001, "{eighths}");
        }
        assert!((0.0..1e-8).contains(&chance(i32::MIN)) && chance(i32::MAX) == 1.0);
    }
}
