//! The rows of a network in training. Each has a rate of its own, which is high while it is new.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use super::dense::{Channels, LANES, SIGNAL_ONE};
use crate::network::neural::layers::{BAND, Row, SIGNAL_BITS};

/// A row's step at a rate of 1, before it is divided by the root of its sum of squared gradients.
const STEP: f32 = 0.007;
/// How much of that sum outlasts a visit.
const SQUARES_KEPT: f32 = 0.9999;
/// The least that the sum counts for, which bounds the first steps.
const LEAST_SQUARES: f32 = 1e-4;
/// No row is rounded more coarsely than to multiples of 2 to this, which stands for an eighth.
const COARSEST: u32 = SIGNAL_BITS - 3;
/// A row is dropped if fewer than one example in 2 to the power of this plus the bits read it.
const NEGLIGIBLE_BITS: u32 = 6;

/// A [`Row`] before rounding, in the same steps.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct FineRow(pub(super) [f32; BAND]);

impl FineRow {
    pub(super) const ZERO: Self = Self([0.0; BAND]);

    /// Moves this row along `gradient`, and brings its `rounded` twin up to date.
    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        gradient: &Channels<S>,
        step: f32,
        rounded: &mut Row,
    ) {
        let pairs = self.0.as_chunks_mut::<LANES>().0.as_chunks_mut::<2>().0;
        let each =
            pairs.iter_mut().zip(gradient.as_chunks::<2>().0).zip(rounded.0.as_chunks_mut().0);
        for ((fine, gradient), rounded) in each {
            let mut whole = [i32x16::splat(simd, 0); 2];
            for half in 0..2 {
                let moved = f32x16::load_array_ref(simd, &fine[half]) + gradient[half] * step;
                moved.store_array(&mut fine[half]);
                whole[half] = moved.round_ties_even().to_int();
            }
            whole[0].saturating_narrow(whole[1]).store_array(rounded);
        }
    }

    /// This row in multiples of 2 to the `coarseness`.
    pub(super) fn rounded(&self, coarseness: u32) -> Row {
        let multiple = (1 << coarseness) as f32;
        Row(self.0.map(|channel| {
            ((channel / multiple + 0.5_f32.copysign(channel)) as i32 as f32 * multiple) as i16
        }))
    }
}

/// What a row has met.
#[derive(Clone, Copy, Default)]
pub(super) struct History {
    pub(super) squares: f32,
    pub(super) visits: u32,
}

impl History {
    /// That of a row in a finished network, whose first steps must be small.
    pub(super) const SETTLED: Self = Self { squares: 0.01, visits: 0 };

    /// Notes a gradient with this mean square, and returns the step to take along it.
    #[inline(always)]
    pub(super) fn visit(&mut self, square: f32, rate: f32) -> f32 {
        self.squares = self.squares * SQUARES_KEPT + square;
        self.visits = self.visits.saturating_add(1);
        rate * (STEP * SIGNAL_ONE) / (self.squares + LEAST_SQUARES).sqrt()
    }

    /// Whether the row is read too seldom to be worth keeping at so many `bits`.
    pub(super) fn is_negligible(self, examples: u64, bits: u8) -> bool {
        self.rarity(examples).ilog2() >= u32::from(bits) + NEGLIGIBLE_BITS
    }

    /// One of the `examples` in this many has read the row.
    fn rarity(self, examples: u64) -> u64 {
        (examples / u64::from(self.visits).max(1)).max(1)
    }

    /// How coarsely the row may be rounded: to 2<sup>-`bits`</sup> if every one of the `examples`
    /// read it, and twice as coarsely for each quartering of that. Every row then adds the same error.
    pub(super) fn coarseness(self, examples: u64, bits: u8) -> u32 {
        (SIGNAL_BITS + self.rarity(examples).ilog2().div_ceil(2))
            .saturating_sub(bits.into())
            .min(COARSEST)
    }
}
