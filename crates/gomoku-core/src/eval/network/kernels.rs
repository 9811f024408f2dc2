//! The network's arithmetic, written once for vectors of any width. Integers wrap.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
use fearless_simd::Level;
use fearless_simd::prelude::*;
use fearless_simd::{Simd, i16x32, i32x16};

use super::layout::{ACTIVE_ONE, BLOCK, ONE};

/// The channels of a block, in as many registers as that takes.
pub(super) type Vector<S> = i16x32<S>;

/// The channels of a block, on a cache line of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Channels(pub(super) [i16; BLOCK]);

impl Channels {
    pub(super) const ZERO: Self = Self([0; BLOCK]);

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S) -> Vector<S> {
        Vector::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, value: Vector<S>) {
        value.store_array(&mut self.0);
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, term: Vector<S>) {
        self.set(self.get(simd) + term);
    }
}

/// A dot product whose lanes have not yet been summed.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PartialDot([i32; BLOCK / 2]);

impl PartialDot {
    pub(super) const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, simd: S, terms: i32x16<S>) {
        (i32x16::load_array_ref(simd, &self.0) + terms).store_array(&mut self.0);
    }

    #[inline(always)]
    pub(super) fn sum(&self, simd: impl Simd) -> i32 {
        i32x16::load_array_ref(simd, &self.0).reduce_sum()
    }
}

/// The activated channels of a layer, summed over the board.
#[derive(Clone, Copy)]
pub(super) struct Totals(pub(super) [i32; BLOCK]);

impl Totals {
    pub(super) const ZERO: Self = Self([0; BLOCK]);
    /// So many activated channels, or changes in them, can be summed in 16 bits.
    pub(super) const TERMS_AT_ONCE: usize = (1 << 15) / ACTIVE_ONE as usize;

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, terms: Vector<S>) {
        for (total, &term) in self.0.iter_mut().zip(terms.as_array()) {
            *total = total.wrapping_add(term.into());
        }
    }
}

/// The `index`th native vector of `numbers`.
#[inline(always)]
fn load<S: Simd, V: SimdBase<S>>(simd: S, numbers: &[V::Element], index: usize) -> V {
    V::from_slice(simd, &numbers[index * V::LEN..][..V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdBase<S>>(vector: V, numbers: &mut [V::Element], index: usize) {
    vector.store_slice(&mut numbers[index * V::LEN..][..V::LEN]);
}

/// Calls an instruction on each pair of native vectors, of the type `$native`, in two [`Vector`]s.
#[allow(unused_macros, reason = "some processors have no such instructions")]
macro_rules! instruction {
    ($simd:ident, $token:ident: $level:ident, $native:ident, $name:path, $a:expr, $b:expr) => {{
        use fearless_simd::*;
        kernel!(
            #[inline(always)]
            fn run(token: $level, a: $native<$level>, b: $native<$level>) -> $native<$level> {
                $name(a.into(), b.into()).simd_into(token)
            }
        );
        let (a, b) = ($a, $b);
        let mut results = [0; BLOCK];
        for index in 0..BLOCK / $native::<$level>::LEN {
            let (a, b) = (load($token, a.as_slice(), index), load($token, b.as_slice(), index));
            store(run($token, a, b), &mut results, index);
        }
        Vector::load_array($simd, results)
    }};
}

/// Squaring turns [`ONE`] into [`ACTIVE_ONE`] if this many bits are dropped.
const SQUARE_SHIFT: u32 = (ONE * ONE / ACTIVE_ONE).ilog2();

/// The squared clipped ReLU: clips to just under 1, and squares.
#[inline(always)]
pub(super) fn activate<S: Simd>(simd: S, sums: Vector<S>) -> Vector<S> {
    shifted_square(simd, sums.max(0).min(ONE as i16 - 1))
}

/// `a * a >> SQUARE_SHIFT`, for `a` from 0 to below [`ONE`].
///
/// Each processor has an instruction for the high half of a product, but each shifts and rounds in
/// its own way, so this and [`rounded_product`] are spelled out for each.
#[inline(always)]
fn shifted_square<S: Simd>(simd: S, a: Vector<S>) -> Vector<S> {
    match simd.level() {
        // x86 drops the low 16 bits.
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(avx512) => {
            use std::arch::x86_64::_mm512_mulhi_epi16 as multiply;
            instruction!(simd, avx512: Avx512, i16x32, multiply, a << (16 - SQUARE_SHIFT), a)
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(avx2) => {
            use std::arch::x86_64::_mm256_mulhi_epi16 as multiply;
            instruction!(simd, avx2: Avx2, i16x16, multiply, a << (16 - SQUARE_SHIFT), a)
        }
        #[cfg(target_arch = "x86_64")]
        level @ (Level::Sse2(_) | Level::Sse4_2(_)) if let Some(sse2) = level.as_sse2() => {
            use std::arch::x86_64::_mm_mulhi_epi16 as multiply;
            instruction!(simd, sse2: Sse2, i16x8, multiply, a << (16 - SQUARE_SHIFT), a)
        }
        // NEON drops the low 15 bits.
        #[cfg(target_arch = "aarch64")]
        Level::Neon(neon) => {
            use std::arch::aarch64::vqdmulhq_s16 as multiply;
            instruction!(simd, neon: Neon, i16x8, multiply, a << (15 - SQUARE_SHIFT), a)
        }
        // WebAssembly adds 2¹⁴ before it drops 15 bits, and (2a − 2⁷)(2a + 2⁷) = 4a² − 2¹⁴.
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(wasm) => {
            use std::arch::wasm32::i16x8_q15mulr_sat as multiply;
            const { assert!(SQUARE_SHIFT == 13) };
            instruction!(simd, wasm: WasmSimd128, i16x8, multiply, a + a - 128, a + a + 128)
        }
        #[allow(unreachable_patterns, reason = "some targets have a single level")]
        _ => widened_square(a),
    }
}

/// [`shifted_square`] for any vectors, by way of 32-bit products.
#[inline(always)]
fn widened_square<S: Simd>(a: Vector<S>) -> Vector<S> {
    let (low, high) = a.widening_mul(a);
    (low >> SQUARE_SHIFT).narrow(high >> SQUARE_SHIFT)
}

/// The bits that a [`rounded_product`] drops.
const PRODUCT_SHIFT: u32 = 15;

/// Activated channels times weights, rounded to a number in which `one` means 1. It is a power of
/// two, and at most [`ONE`].
#[inline(always)]
pub(super) fn weigh<S: Simd>(
    simd: S,
    active: Vector<S>,
    weights: Vector<S>,
    one: i32,
) -> Vector<S> {
    let lift = PRODUCT_SHIFT - (ACTIVE_ONE * ONE / one).ilog2();
    rounded_product(simd, active << lift, weights)
}

/// `a * b >> PRODUCT_SHIFT` to the nearest, for `a` from 0 up.
#[inline(always)]
fn rounded_product<S: Simd>(simd: S, a: Vector<S>, b: Vector<S>) -> Vector<S> {
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(avx512) => {
            use std::arch::x86_64::_mm512_mulhrs_epi16 as multiply;
            instruction!(simd, avx512: Avx512, i16x32, multiply, a, b)
        }
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(avx2) => {
            use std::arch::x86_64::_mm256_mulhrs_epi16 as multiply;
            instruction!(simd, avx2: Avx2, i16x16, multiply, a, b)
        }
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(sse4) => {
            use std::arch::x86_64::_mm_mulhrs_epi16 as multiply;
            instruction!(simd, sse4: Sse4_2, i16x8, multiply, a, b)
        }
        #[cfg(target_arch = "aarch64")]
        Level::Neon(neon) => {
            use std::arch::aarch64::vqrdmulhq_s16 as multiply;
            instruction!(simd, neon: Neon, i16x8, multiply, a, b)
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(wasm) => {
            use std::arch::wasm32::i16x8_q15mulr_sat as multiply;
            instruction!(simd, wasm: WasmSimd128, i16x8, multiply, a, b)
        }
        #[allow(unreachable_patterns, reason = "some targets have a single level")]
        _ => {
            const HALF: i32 = 1 << (PRODUCT_SHIFT - 1);
            let (low, high) = a.widening_mul(b);
            ((low + HALF) >> PRODUCT_SHIFT).narrow((high + HALF) >> PRODUCT_SHIFT)
        }
    }
}

/// The weights from two neighbouring inputs to a block of outputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([[i16; 2]; BLOCK]);

/// A fully connected layer, stored so that each output is summed in a lane of its own and no sum
/// has to cross lanes. Its inputs and outputs are whole blocks.
pub(super) struct Layer {
    /// For each block of outputs, the weights from each pair of inputs.
    weights: Vec<PairWeights>,
}

impl Layer {
    /// `weight` is given an input and an output.
    pub(super) fn new(inputs: usize, outputs: usize, weight: impl Fn(usize, usize) -> i16) -> Self {
        let mut weights = Vec::with_capacity(outputs / BLOCK * inputs / 2);
        for first in (0..outputs).step_by(BLOCK) {
            for input in (0..inputs).step_by(2) {
                let pair = |output| [input, input + 1].map(|input| weight(input, first + output));
                weights.push(PairWeights(std::array::from_fn(pair)));
            }
        }
        Self { weights }
    }

    /// The weighted sum of the inputs, for each output of one block.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(
        &self,
        simd: S,
        inputs: &[Channels],
        block: usize,
    ) -> [i32; BLOCK] {
        const PAIRS: usize = BLOCK / 2;
        let weights = &self.weights.as_chunks::<PAIRS>().0[block * inputs.len()..];
        let mut sums = [0; BLOCK];
        for (inputs, weights) in inputs.iter().zip(weights) {
            for (&pair, weights) in inputs.0.as_chunks::<2>().0.iter().zip(weights) {
                let pair: S::i16s = S::i32s::splat(simd, bytemuck::cast(pair)).bitcast();
                for vector in 0..BLOCK / S::i32s::LEN {
                    let weights: S::i16s = load(simd, weights.0.as_flattened(), vector);
                    let sum: S::i32s = load(simd, &sums, vector);
                    store(sum + pair.pairwise_dot_product(weights), &mut sums, vector);
                }
            }
        }
        sums
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::support::backend::Backend;

    fn check_every_number<S: Simd>(simd: S) {
        let numbers: Vec<i16> = (i16::MIN..=i16::MAX).collect();
        for &sums in numbers.as_chunks::<BLOCK>().0 {
            let vector = Vector::load_array(simd, sums);
            let clipped = sums.map(|sum| sum.clamp(0, 2047));
            let squares = clipped.map(|clipped| (i32::from(clipped).pow(2) / 8192) as i16);
            assert_eq!(activate(simd, vector).to_array(), squares);
            assert_eq!(widened_square(Vector::load_array(simd, clipped)).to_array(), squares);
            for active in [0, 1, 256, 511] {
                let product = |weight| ((i32::from(weight) * i32::from(active) + 256) >> 9) as i16;
                let weighed = weigh(simd, Vector::splat(simd, active), vector, ONE);
                assert_eq!(weighed.to_array(), sums.map(product));
            }
        }
    }

    #[test]
    fn squares_and_products_are_exact_for_every_number_on_every_back_end() {
        for backend in Backend::available() {
            dispatch!(backend.level(), simd => check_every_number(simd));
        }
    }
}
