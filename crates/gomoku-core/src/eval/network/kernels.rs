//! The network's arithmetic, written once for vectors of any width. Integers wrap.

use fearless_simd::prelude::*;
use fearless_simd::{Level, Simd};

use super::layout::{ACTIVE_ONE, CHANNELS, ONE};

/// A number for each channel, on cache lines of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Channels(pub(super) [i16; CHANNELS]);

/// The `index`th vector of `numbers`.
#[inline(always)]
fn load<S: Simd, V: SimdBase<S>>(simd: S, numbers: &[V::Element], index: usize) -> V {
    V::from_slice(simd, &numbers[index * V::LEN..][..V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, numbers: &mut [V::Element], index: usize) {
    vector.store_slice(&mut numbers[index * V::LEN..][..V::LEN]);
}

impl Channels {
    pub(super) const ZERO: Self = Self([0; CHANNELS]);

    /// The numbers of the vectors that the channels fill.
    #[inline(always)]
    pub(super) fn vectors<S: Simd>(_: S) -> std::ops::Range<usize> {
        0..CHANNELS / S::i16s::LEN
    }

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S, vector: usize) -> S::i16s {
        load(simd, &self.0, vector)
    }

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, _: S, vector: usize, value: S::i16s) {
        store(value, &mut self.0, vector);
    }

    /// Adds each channel to its total.
    #[inline(always)]
    pub(super) fn add_to(&self, totals: &mut [i32; CHANNELS]) {
        for (total, &channel) in totals.iter_mut().zip(&self.0) {
            *total = total.wrapping_add(channel.into());
        }
    }

    /// The dot product of the activated channels and `weights`.
    #[inline(always)]
    pub(super) fn activated_dot<S: Simd>(&self, simd: S, weights: &Self) -> i32 {
        let mut sums = S::i32s::splat(simd, 0);
        for vector in Self::vectors(simd) {
            let active = activate(simd, self.get(simd, vector));
            sums += active.pairwise_dot_product(weights.get(simd, vector));
        }
        sums.reduce_sum()
    }
}

/// Squaring turns [`ONE`] into [`ACTIVE_ONE`] if this many bits are dropped.
const SQUARE_SHIFT: u32 = (ONE * ONE / ACTIVE_ONE).ilog2();

/// The squared clipped ReLU: clips to just under 1, and squares.
#[inline(always)]
pub(super) fn activate<S: Simd>(simd: S, sums: S::i16s) -> S::i16s {
    shifted_square(simd, sums.max(0).min(ONE as i16 - 1))
}

/// `a * a >> SQUARE_SHIFT`, for `a` from 0 to below [`ONE`].
///
/// Each processor has an instruction for the high half of a product, but each shifts and rounds in
/// its own way, so this is the one operation that is spelled out for each.
#[inline(always)]
fn shifted_square<S: Simd>(simd: S, a: S::i16s) -> S::i16s {
    /// Calls an instruction on two native vectors of the type `$native`.
    #[allow(unused_macros, reason = "some processors have no such instruction")]
    macro_rules! instruction {
        ($token:ident: $level:ident, $native:ident, $name:path, $a:expr, $b:expr) => {{
            use fearless_simd::*;
            kernel!(
                #[inline(always)]
                fn run(token: $level, a: $native<$level>, b: $native<$level>) -> $native<$level> {
                    $name(a.into(), b.into()).simd_into(token)
                }
            );
            let a = $native::from_slice($token, $a.as_slice());
            let b = $native::from_slice($token, $b.as_slice());
            S::i16s::from_slice(simd, run($token, a, b).as_slice())
        }};
    }

    match simd.level() {
        // x86 drops the low 16 bits.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(avx512) => {
            use std::arch::x86_64::_mm512_mulhi_epi16;
            instruction!(avx512: Avx512, i16x32, _mm512_mulhi_epi16, a << (16 - SQUARE_SHIFT), a)
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(avx2) => {
            use std::arch::x86_64::_mm256_mulhi_epi16;
            instruction!(avx2: Avx2, i16x16, _mm256_mulhi_epi16, a << (16 - SQUARE_SHIFT), a)
        }
        #[cfg(target_arch = "x86_64")]
        level @ (Level::Sse2(_) | Level::Sse4_2(_)) if let Some(sse2) = level.as_sse2() => {
            use std::arch::x86_64::_mm_mulhi_epi16;
            instruction!(sse2: Sse2, i16x8, _mm_mulhi_epi16, a << (16 - SQUARE_SHIFT), a)
        }
        // NEON drops the low 15 bits.
        #[cfg(target_arch = "aarch64")]
        Level::Neon(neon) => {
            use std::arch::aarch64::vqdmulhq_s16;
            instruction!(neon: Neon, i16x8, vqdmulhq_s16, a << (15 - SQUARE_SHIFT), a)
        }
        // WebAssembly adds 2¹⁴ before it drops 15 bits, and (2a − 2⁷)(2a + 2⁷) = 4a² − 2¹⁴.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(wasm) => {
            use std::arch::wasm32::i16x8_q15mulr_sat;
            const { assert!(SQUARE_SHIFT == 13) };
            let double = a + a;
            instruction!(wasm: WasmSimd128, i16x8, i16x8_q15mulr_sat, double - 128, double + 128)
        }
        #[allow(unreachable_patterns, reason = "some targets have a single level")]
        _ => widened_square(simd, a),
    }
}

/// [`shifted_square`] for any vectors, by way of 32-bit products.
#[inline(always)]
fn widened_square<S: Simd>(_: S, a: S::i16s) -> S::i16s {
    let (low, high) = a.widening_mul(a);
    (low >> SQUARE_SHIFT).narrow(high >> SQUARE_SHIFT)
}

/// The outputs that a layer works on at once. They fit the registers at any width.
const BLOCK: usize = 32;

/// The weights from two neighbouring inputs to a block of outputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([[i16; 2]; BLOCK]);

/// A fully connected layer, stored so that each output is summed in a lane of its own and no sum
/// has to cross lanes.
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each block of outputs, the weights from each pair of inputs.
    weights: Vec<PairWeights>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// `weight` is given an output and an input.
    pub(super) fn new(weight: impl Fn(usize, usize) -> i16) -> Self {
        const { assert!(INPUTS.is_multiple_of(2) && OUTPUTS.is_multiple_of(BLOCK)) };
        let mut weights = Vec::new();
        for first in (0..OUTPUTS).step_by(BLOCK) {
            for input in (0..INPUTS).step_by(2) {
                let pair = |output| [input, input + 1].map(|input| weight(first + output, input));
                weights.push(PairWeights(std::array::from_fn(pair)));
            }
        }
        Self { weights }
    }

    /// The weighted sum of the inputs, for each output.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16; INPUTS]) -> [i32; OUTPUTS] {
        let mut outputs = [0; OUTPUTS];
        for (block, outputs) in outputs.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let weights = &self.weights[block * INPUTS / 2..][..INPUTS / 2];
            let mut sums = [0; BLOCK];
            for (&pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let pair: S::i16s = S::i32s::splat(simd, bytemuck::cast(pair)).bitcast();
                for vector in 0..BLOCK / S::i32s::LEN {
                    let weights: S::i16s = load(simd, weights.0.as_flattened(), vector);
                    let sum: S::i32s = load(simd, &sums, vector);
                    store(sum + pair.pairwise_dot_product(weights), &mut sums, vector);
                }
            }
            *outputs = sums;
        }
        outputs
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::support::backend::Backend;

    fn check_every_number<S: Simd>(simd: S) {
        let numbers: Vec<i16> = (i16::MIN..=i16::MAX).collect();
        for sums in numbers.chunks(S::i16s::LEN) {
            let clipped: Vec<i16> = sums.iter().map(|&sum| sum.clamp(0, 2047)).collect();
            let square = |&clipped: &i16| (i32::from(clipped).pow(2) / 8192) as i16;
            let expected: Vec<i16> = clipped.iter().map(square).collect();
            assert_eq!(activate(simd, load(simd, sums, 0)).as_slice(), expected);
            assert_eq!(widened_square(simd, load(simd, &clipped, 0)).as_slice(), expected);
        }
    }

    #[test]
    fn the_activation_is_exact_for_every_number_on_every_back_end() {
        for backend in Backend::available() {
            dispatch!(backend.level(), simd => check_every_number(simd));
        }
    }
}
