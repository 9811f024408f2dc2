//! Arithmetic on the channels of a block, in floating point. It rounds alike at any vector width.

use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16};
use gomoku_core::unstable::layout::{ACTIVE_ONE, BLOCK};

pub(super) const HALF: usize = BLOCK / 2;

/// A number for each channel of a block, in memory.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [f32; BLOCK]);

impl Row {
    pub(super) const ZERO: Self = Self([0.0; BLOCK]);

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S) -> Lanes<S> {
        Lanes::read(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn set<S: Simd>(&mut self, lanes: Lanes<S>) {
        lanes.write(&mut self.0);
    }
}

impl<S: Simd> AddAssign<Lanes<S>> for Row {
    #[inline(always)]
    fn add_assign(&mut self, term: Lanes<S>) {
        term.add_to(&mut self.0);
    }
}

/// The same in registers: the mover's channels, and its opponent's.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub(super) [f32x16<S>; 2]);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(super) fn splat(simd: S, number: f32) -> Self {
        Self([f32x16::splat(simd, number); 2])
    }

    /// The first numbers of `numbers`.
    #[inline(always)]
    pub(super) fn read(simd: S, numbers: &[f32]) -> Self {
        let (first, second) = numbers[..BLOCK].split_at(HALF);
        Self([f32x16::from_slice(simd, first), f32x16::from_slice(simd, second)])
    }

    #[inline(always)]
    fn write(self, numbers: &mut [f32]) {
        let (first, second) = numbers[..BLOCK].split_at_mut(HALF);
        self.0[0].store_slice(first);
        self.0[1].store_slice(second);
    }

    #[inline(always)]
    pub(super) fn add_to(self, numbers: &mut [f32]) {
        (self + Self::read(self.simd(), numbers)).write(numbers);
    }

    #[inline(always)]
    pub(super) fn row(self) -> Row {
        let mut row = Row::ZERO;
        row.set(self);
        row
    }

    #[inline(always)]
    pub(super) fn simd(self) -> S {
        self.0[0].simd
    }

    /// The same channels, as the other colour numbers them.
    #[inline(always)]
    pub(super) fn opposite(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline(always)]
    pub(super) fn clip(self, least: f32, most: f32) -> Self {
        Self([self.0[0].max(least).min(most), self.0[1].max(least).min(most)])
    }

    /// The square of what has been clipped, less what the engine loses on average by rounding down.
    #[inline(always)]
    pub(super) fn activated(self) -> Self {
        let [first, second] = (self * self - 0.5 / ACTIVE_ONE as f32).0;
        Self([first.max(0.0), second.max(0.0)])
    }

    /// Stops these gradients at the numbers that were clipped, to 0 or to `most`.
    #[inline(always)]
    pub(super) fn through_clip(mut self, clipped: Self, most: f32) -> Self {
        let zero = f32x16::splat(self.simd(), 0.0);
        for half in 0..2 {
            let is_inside = clipped.0[half].simd_gt(0.0) & clipped.0[half].simd_lt(most);
            self.0[half] = is_inside.select(self.0[half], zero);
        }
        self
    }

    /// Takes a gradient along the square of `clipped` back to the sum that was clipped to 0..1.
    #[inline(always)]
    pub(super) fn through_square(self, clipped: Self) -> Self {
        (self * (clipped + clipped)).through_clip(clipped, 1.0)
    }

    #[inline(always)]
    pub(super) fn sum(self) -> f32 {
        let (low, high) = (self.0[0] + self.0[1]).split();
        let (low, high) = (low + high).split();
        let [a, b, c, d] = (low + high).to_array();
        (a + c) + (b + d)
    }
}

/// An operator between lanes, and between lanes and a row or a number.
macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<S: Simd> $name for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }

        impl<S: Simd> $name<&Row> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, row: &Row) -> Self {
                self.$method(row.get(self.simd()))
            }
        }

        impl<S: Simd> $name<f32> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, number: f32) -> Self {
                self.$method(Self::splat(self.simd(), number))
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);

impl<S: Simd> AddAssign for Lanes<S> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Makes `rows` so many zeros.
#[inline(always)]
pub(super) fn zeroed(rows: &mut Vec<Row>, count: usize) -> &mut [Row] {
    rows.resize(count, Row::ZERO);
    for row in rows.iter_mut() {
        *row = Row::ZERO;
    }
    rows
}

#[inline(always)]
pub(super) fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
