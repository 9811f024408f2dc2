//! The few vector operations that the network needs, and the crate's only unsafe code.
//!
//! [`Portable`] defines each operation; AVX2, chosen at run time, gives identical results. They are
//! written here because the compiler does not find them in plain loops, and the portable SIMD
//! crates lack the high multiply.
#![allow(unsafe_code)]

use std::array::from_fn;

pub(crate) type Shorts = [i16; 16];
pub(crate) type Ints = [i32; 8];
#[cfg(feature = "unstable")]
pub(crate) type Floats = [f32; 8];

/// Evaluates the expression with the name bound to the best [`Simd`] that this processor has. Mark
/// whatever it calls `#[inline(always)]`, or that code is compiled without the vector instructions.
macro_rules! vectorised {
    ($simd:ident => $work:expr) => {
        match $crate::support::simd::detect() {
            #[cfg(target_arch = "x86_64")]
            Some($simd) => $simd.run(
                #[inline(always)]
                || $work,
            ),
            _ => {
                let $simd = $crate::support::simd::Portable;
                $work
            }
        }
    };
}
pub(crate) use vectorised;

/// Lane-wise operations. Integers wrap.
pub(crate) trait Simd: Copy {
    #[inline(always)]
    fn add(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|i| a[i].wrapping_add(b[i]))
    }

    #[inline(always)]
    fn sub(self, a: Shorts, b: Shorts) -> Shorts {
        from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    /// Clips to 0..2048 and squares, giving 0..512.
    #[inline(always)]
    fn activate(self, a: Shorts) -> Shorts {
        from_fn(|i| (i32::from(a[i].clamp(0, 2047)).pow(2) >> 13) as i16)
    }

    /// Adds the products of each pair of lanes to one of `sums`.
    #[inline(always)]
    fn add_products(self, sums: Ints, a: Shorts, b: Shorts) -> Ints {
        let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
        from_fn(|i| sums[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1)))
    }

    /// The sum of each vector's lanes.
    #[inline(always)]
    fn totals(self, vectors: [Ints; 8]) -> Ints {
        vectors.map(|vector| vector.into_iter().fold(0, i32::wrapping_add))
    }

    /// `a + b * c`, rounded twice.
    #[cfg(feature = "unstable")]
    #[inline(always)]
    fn add_product(self, a: Floats, b: Floats, c: Floats) -> Floats {
        from_fn(|i| a[i] + b[i] * c[i])
    }

    /// Clips to 0..=1.
    #[cfg(feature = "unstable")]
    #[inline(always)]
    fn clip(self, a: Floats) -> Floats {
        a.map(|a| a.clamp(0.0, 1.0))
    }

    /// Turns what has reached 1 into 0.
    #[cfg(feature = "unstable")]
    #[inline(always)]
    fn below_one(self, a: Floats) -> Floats {
        a.map(|a| if a < 1.0 { a } else { 0.0 })
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {}

#[cfg(target_arch = "x86_64")]
pub(crate) use x86::{detect, prefetch};

/// No other processor has a path of its own.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn detect() -> Option<Portable> {
    None
}

/// Starts loading `value` into the cache, where the processor can be asked to.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<T>(_value: &T) {}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::*;

    /// Starts loading `value` into the cache.
    #[inline(always)]
    pub(crate) fn prefetch<T>(value: &T) {
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
    }

    /// Exists only if the processor has AVX2 and the bit instructions that came with it.
    #[derive(Clone, Copy)]
    pub(crate) struct Avx2(());

    #[inline(always)]
    pub(crate) fn detect() -> Option<Avx2> {
        let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (has_bits && is_x86_feature_detected!("avx2")).then_some(Avx2(()))
    }

    impl Avx2 {
        #[inline(always)]
        pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2")]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` proves the features.
            unsafe { enabled(work) }
        }
    }

    macro_rules! operations {
        ($($(#[$cfg:meta])* fn $name:ident($($arg:ident: $kind:ty),*) -> $result:ty $body:block)*) => {$(
            $(#[$cfg])*
            #[inline(always)]
            fn $name(self, $($arg: $kind),*) -> $result {
                $(let $arg = cast($arg);)*
                // SAFETY: `self` proves AVX2, and no operation touches memory.
                cast(unsafe { $body })
            }
        )*};
    }

    impl Simd for Avx2 {
        operations! {
            fn add(a: Shorts, b: Shorts) -> Shorts { _mm256_add_epi16(a, b) }
            fn sub(a: Shorts, b: Shorts) -> Shorts { _mm256_sub_epi16(a, b) }
            fn activate(a: Shorts) -> Shorts {
                let a = _mm256_max_epi16(a, _mm256_setzero_si256());
                let a = _mm256_min_epi16(a, _mm256_set1_epi16(2047));
                _mm256_mulhi_epi16(_mm256_slli_epi16::<3>(a), a)
            }
            fn add_products(sums: Ints, a: Shorts, b: Shorts) -> Ints {
                _mm256_add_epi32(sums, _mm256_madd_epi16(a, b))
            }
            fn totals(vectors: [Ints; 8]) -> Ints {
                let [a, b, c, d, e, f, g, h]: [__m256i; 8] = vectors;
                let low = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
                let high = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
                _mm256_add_epi32(
                    _mm256_permute2x128_si256::<0x20>(low, high),
                    _mm256_permute2x128_si256::<0x31>(low, high),
                )
            }
            #[cfg(feature = "unstable")]
            fn add_product(a: Floats, b: Floats, c: Floats) -> Floats {
                _mm256_add_ps(a, _mm256_mul_ps(b, c))
            }
            #[cfg(feature = "unstable")]
            fn clip(a: Floats) -> Floats {
                _mm256_min_ps(_mm256_max_ps(a, _mm256_setzero_ps()), _mm256_set1_ps(1.0))
            }
            #[cfg(feature = "unstable")]
            fn below_one(a: Floats) -> Floats {
                _mm256_and_ps(a, _mm256_cmp_ps::<_CMP_LT_OQ>(a, _mm256_set1_ps(1.0)))
            }
        }
    }
}
