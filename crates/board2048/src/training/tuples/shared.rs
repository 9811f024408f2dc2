//! Numbers that threads update without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

/// An `f32` that threads share. An update that races with another may be lost, which learning
/// does not mind.
pub(super) struct Shared(AtomicU32);

impl Shared {
    pub(super) const fn new(value: f32) -> Self {
        Self(AtomicU32::new(value.to_bits()))
    }

    #[inline(always)]
    pub(super) fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    pub(super) fn add(&self, change: f32) {
        self.0.store((self.get() + change).to_bits(), Relaxed);
    }
}

/// The sum of a weight's errors, and the sum of their sizes.
pub(super) struct Coherence(AtomicU64);

impl Coherence {
    #[inline(always)]
    fn bits([signed, size]: [f32; 2]) -> u64 {
        u64::from(signed.to_bits()) | u64::from(size.to_bits()) << 32
    }

    pub(super) fn new(sums: [f32; 2]) -> Self {
        Self(AtomicU64::new(Self::bits(sums)))
    }

    #[inline(always)]
    pub(super) fn get(&self) -> [f32; 2] {
        let bits = self.0.load(Relaxed);
        [f32::from_bits(bits as u32), f32::from_bits((bits >> 32) as u32)]
    }

    #[inline(always)]
    pub(super) fn set(&self, sums: [f32; 2]) {
        self.0.store(Self::bits(sums), Relaxed);
    }
}
