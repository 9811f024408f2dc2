//! Vectors of 32 bytes. A kernel is written once, and runs on AVX2 or on plain arrays.
//!
//! Whatever a kernel calls must be `#[inline(always)]`, and must not use a vector in a closure:
//! only code that is inlined into the kernel is compiled for AVX2.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::ops::{BitAnd, BitOr};

pub(crate) use portable::Portable;

/// The bytes in a [`Vector`].
pub(crate) const LANES: usize = 32;

/// 32 bytes, in two halves of 16. A mask is a vector whose bytes are all 0 or 255.
pub(crate) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    fn new(bytes: [u8; LANES]) -> Self;
    fn bytes(self) -> [u8; LANES];
    /// Wraps round.
    fn add(self, other: Self) -> Self;
    /// Wraps round.
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// A mask of the bytes that are equal.
    fn equals(self, other: Self) -> Self;
    /// `self & !other`.
    fn without(self, other: Self) -> Self;
    /// For a mask: `set` where it is set, and `clear` elsewhere.
    fn select(self, set: Self, clear: Self) -> Self;
    /// For a mask: a bit for each byte.
    fn bits(self) -> u32;
    /// In each half, the bytes of that half at `indices`, modulo 16; 0 for an index from 128 up.
    fn lookup(self, indices: Self) -> Self;
    /// In each half, the bytes of `self` and `other` in turn: the first 16, then the last 16.
    fn zip(self, other: Self) -> [Self; 2];

    /// Hints that `address` will be read soon.
    #[cfg(feature = "unstable")]
    #[inline(always)]
    fn prefetch<T>(_address: *const T) {}

    #[inline(always)]
    fn splat(byte: u8) -> Self {
        Self::new([byte; LANES])
    }

    /// The same 16 bytes in each half.
    #[inline(always)]
    fn twice(half: [u8; 16]) -> Self {
        let mut bytes = [0; LANES];
        bytes[..16].copy_from_slice(&half);
        bytes[16..].copy_from_slice(&half);
        Self::new(bytes)
    }

    /// The bytes of `low` and then of `high`, little-endian, in each half.
    #[inline(always)]
    fn from_words(low: u64, high: u64) -> Self {
        Self::twice((u128::from(low) | u128::from(high) << 64).to_le_bytes())
    }

    /// Numbers below 256, as bytes.
    #[inline(always)]
    fn narrow(numbers: [u32; LANES]) -> Self {
        Self::new(numbers.map(|number| number as u8))
    }

    #[inline(always)]
    fn widen(self) -> [u32; LANES] {
        self.bytes().map(u32::from)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::splat(0))
    }
}

/// Work that is generic in its vectors.
pub(crate) trait Kernel {
    type Output;

    /// Does the work. An implementation must be `#[inline(always)]`.
    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs `kernel` on the best vectors that this processor has. The result does not depend on which.
#[inline]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    let kernel = match avx2::run(kernel) {
        Ok(output) => return output,
        Err(kernel) => kernel,
    };
    run_portable(kernel)
}

#[inline(never)]
pub(crate) fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}
