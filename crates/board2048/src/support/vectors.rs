//! Vector operations that the kernels share, for vectors of any width.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

/// The numbers that go with one vector of bytes, which take four vectors.
pub(crate) type Numbers<S> = [<S as Simd>::u32s; 4];

/// The entry of `table` at each of `indices`. They must be below 16, since processors differ on
/// larger ones.
#[inline(always)]
pub(crate) fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::simd_from(simd, table)).swizzle_dyn_within_blocks(indices)
}

#[inline(always)]
pub(crate) fn is_zero<S: Simd>(simd: S, bytes: S::u8s) -> S::mask8s {
    bytes.simd_eq(S::u8s::splat(simd, 0))
}

#[inline(always)]
pub(crate) fn widen<S: Simd>(_: S, bytes: S::u8s) -> Numbers<S> {
    let (low, high) = bytes.widen();
    let (first, second) = low.widen();
    let (third, fourth) = high.widen();
    [first, second, third, fourth]
}

/// Numbers below 256, as bytes.
#[inline(always)]
pub(crate) fn narrow<S: Simd>(_: S, [first, second, third, fourth]: Numbers<S>) -> S::u8s {
    first.relaxed_narrow(second).relaxed_narrow(third.relaxed_narrow(fourth))
}

/// A vector of the first entries of `bytes`.
#[inline(always)]
pub(crate) fn load_bytes<S: Simd>(simd: S, bytes: &[u8]) -> S::u8s {
    S::u8s::from_slice(simd, &bytes[..S::u8s::LEN])
}

#[inline(always)]
pub(crate) fn store_bytes<S: Simd>(_: S, vector: S::u8s, bytes: &mut [u8]) {
    vector.store_slice(&mut bytes[..S::u8s::LEN]);
}

/// As many of the first entries of `numbers` as a vector has bytes.
#[inline(always)]
pub(crate) fn load_numbers<S: Simd>(simd: S, numbers: &[u32]) -> Numbers<S> {
    let width = S::u32s::LEN;
    let mut vectors = [S::u32s::splat(simd, 0); 4];
    for (quarter, vector) in vectors.iter_mut().enumerate() {
        *vector = S::u32s::from_slice(simd, &numbers[quarter * width..][..width]);
    }
    vectors
}

#[inline(always)]
pub(crate) fn store_numbers<S: Simd>(_: S, vectors: Numbers<S>, numbers: &mut [u32]) {
    let width = S::u32s::LEN;
    for (quarter, vector) in vectors.iter().enumerate() {
        vector.store_slice(&mut numbers[quarter * width..][..width]);
    }
}

/// Starts to load what is at `address` into the cache, on the processors that stable Rust can ask.
#[cfg(feature = "ai")]
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        hint(sse2, address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
