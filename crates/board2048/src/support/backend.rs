//! The choice of vector instructions.
//!
//! A kernel is generic over [`fearless_simd::Simd`], and is entered through
//! [`fearless_simd::dispatch!`]. Whatever it calls must be `#[inline(always)]`, or that code is
//! compiled without the chosen instructions.

use std::fmt;

use fearless_simd::Level;

/// A set of vector instructions that this processor has. All of them give the same results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backend {
    /// `None` stands for the fastest, which is detected when it is first used.
    forced: Option<Level>,
}

impl Backend {
    /// The fastest one.
    pub const fn best() -> Self {
        Self { forced: None }
    }

    /// What to give to `dispatch!`.
    #[inline(always)]
    pub(crate) fn level(self) -> Level {
        self.forced.unwrap_or_else(Level::new)
    }

    /// Every one that this processor has, fastest first.
    #[cfg(any(test, feature = "unstable"))]
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if !best.is_fallback() {
            let levels = [
                best.as_avx512().map(Level::Avx512),
                best.as_avx2().map(Level::Avx2),
                best.as_sse4_2().map(Level::Sse4_2),
                best.as_sse2().map(Level::Sse2),
            ];
            return levels
                .into_iter()
                .flatten()
                .map(|level| Self { forced: Some(level) })
                .collect();
        }
        vec![Self { forced: Some(best) }]
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self.level() {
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
