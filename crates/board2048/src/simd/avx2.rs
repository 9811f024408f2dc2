//! Vectors as AVX2 registers. This is the crate's only unsafe code.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr};

use super::{Kernel, LANES, Vector};

/// Only [`run`] names this type, so its methods are only ever called where AVX2 was detected.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// Runs `kernel` with AVX2, or hands it back if this processor cannot.
#[inline]
pub(super) fn run<K: Kernel>(kernel: K) -> Result<K::Output, K> {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn enabled<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    let detected = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    // SAFETY: each feature that the function enables was just detected.
    if detected { Ok(unsafe { enabled(kernel) }) } else { Err(kernel) }
}

/// Defines methods that are one instruction on two registers.
macro_rules! binary {
    ($($method:ident = $instruction:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: the processor has AVX2; see `Avx2`.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl BitAnd for Avx2 {
    type Output = Self;

    binary!(bitand = _mm256_and_si256);
}

impl BitOr for Avx2 {
    type Output = Self;

    binary!(bitor = _mm256_or_si256);
}

impl Vector for Avx2 {
    binary!(add = _mm256_add_epi8, sub = _mm256_sub_epi8, max = _mm256_max_epu8);
    binary!(equals = _mm256_cmpeq_epi8, lookup = _mm256_shuffle_epi8);

    #[inline(always)]
    fn new(bytes: [u8; LANES]) -> Self {
        // SAFETY: both types are 32 bytes that may hold anything.
        Self(unsafe { transmute::<[u8; LANES], __m256i>(bytes) })
    }

    #[inline(always)]
    fn from_words(low: u64, high: u64) -> Self {
        let (low, high) = (low.cast_signed(), high.cast_signed());
        // SAFETY: the processor has AVX2; see `Avx2`.
        Self(unsafe { _mm256_setr_epi64x(low, high, low, high) })
    }

    #[inline(always)]
    fn bytes(self) -> [u8; LANES] {
        // SAFETY: both types are 32 bytes that may hold anything.
        unsafe { transmute::<__m256i, [u8; LANES]>(self.0) }
    }

    #[inline(always)]
    fn narrow(numbers: [u32; LANES]) -> Self {
        // SAFETY: the processor has AVX2, and both arrays are 128 bytes that may hold anything.
        Self(unsafe {
            let [a, b, c, d] = transmute::<[u32; LANES], [__m256i; 4]>(numbers);
            let packed = _mm256_packus_epi16(_mm256_packus_epi32(a, b), _mm256_packus_epi32(c, d));
            _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
        })
    }

    #[inline(always)]
    fn widen(self) -> [u32; LANES] {
        // SAFETY: the processor has AVX2, and both arrays are 128 bytes that may hold anything.
        unsafe {
            let (low, high) =
                (_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            transmute::<[__m256i; 4], [u32; LANES]>([
                _mm256_cvtepu8_epi32(low),
                _mm256_cvtepu8_epi32(_mm_srli_si128::<8>(low)),
                _mm256_cvtepu8_epi32(high),
                _mm256_cvtepu8_epi32(_mm_srli_si128::<8>(high)),
            ])
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: the processor has AVX2; see `Avx2`.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn select(self, set: Self, clear: Self) -> Self {
        // SAFETY: the processor has AVX2; see `Avx2`.
        Self(unsafe { _mm256_blendv_epi8(clear.0, set.0, self.0) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // SAFETY: the processor has AVX2; see `Avx2`.
        unsafe { _mm256_movemask_epi8(self.0) }.cast_unsigned()
    }

    #[inline(always)]
    fn zip(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        // SAFETY: the processor has AVX2; see `Avx2`.
        unsafe { [Self(_mm256_unpacklo_epi8(a, b)), Self(_mm256_unpackhi_epi8(a, b))] }
    }

    #[cfg(feature = "unstable")]
    #[inline(always)]
    fn prefetch<T>(address: *const T) {
        // SAFETY: every x86-64 processor has the instruction, and it faults on no address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
    }
}
