//! The choice of vector instructions.
//!
//! A kernel is generic over [`fearless_simd::Simd`], and is entered through
//! [`fearless_simd::dispatch!`]. Whatever it calls must be `#[inline(always)]`, or that code is
//! compiled without the chosen instructions.

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All of them give the same results.
#[derive(Clone, Copy, Debug)]
pub struct Backend(Level);

impl Backend {
    /// The fastest one.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// What to give to `dispatch!`.
    #[inline(always)]
    pub fn level(self) -> Level {
        self.0
    }

    /// Every one that the engine may use on this processor, fastest first.
    #[cfg(any(test, feature = "unstable"))]
    pub fn available() -> Vec<Self> {
        let best = Self::best();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if !best.0.is_fallback() {
            let levels = [
                best.0.as_avx512().map(Level::Avx512),
                best.0.as_avx2().map(Level::Avx2),
                best.0.as_sse4_2().map(Level::Sse4_2),
                best.0.as_sse2().map(Level::Sse2),
            ];
            return levels.into_iter().flatten().map(Self).collect();
        }
        vec![best]
    }
}

impl std::fmt::Display for Backend {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self.0 {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            _ => "plain",
        })
    }
}

/// Starts loading `value` into the cache, on the processors that stable Rust can ask to.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = Level::baseline().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        hint(sse2, std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
