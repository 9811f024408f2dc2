//! Vectors as plain arrays: the definition of each operation, and the path of every other processor.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use super::{LANES, Vector};

#[derive(Clone, Copy)]
pub(crate) struct Portable([u8; LANES]);

impl Portable {
    #[inline]
    fn each(self, other: Self, operation: impl Fn(u8, u8) -> u8) -> Self {
        Self(from_fn(|lane| operation(self.0[lane], other.0[lane])))
    }
}

impl BitAnd for Portable {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.each(other, u8::bitand)
    }
}

impl BitOr for Portable {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.each(other, u8::bitor)
    }
}

impl Vector for Portable {
    #[inline]
    fn new(bytes: [u8; LANES]) -> Self {
        Self(bytes)
    }

    #[inline]
    fn bytes(self) -> [u8; LANES] {
        self.0
    }

    #[inline]
    fn add(self, other: Self) -> Self {
        self.each(other, u8::wrapping_add)
    }

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.each(other, u8::wrapping_sub)
    }

    #[inline]
    fn max(self, other: Self) -> Self {
        self.each(other, u8::max)
    }

    #[inline]
    fn equals(self, other: Self) -> Self {
        self.each(other, |a, b| if a == b { u8::MAX } else { 0 })
    }

    #[inline]
    fn without(self, other: Self) -> Self {
        self.each(other, |a, b| a & !b)
    }

    #[inline]
    fn select(self, set: Self, clear: Self) -> Self {
        set & self | clear.without(self)
    }

    #[inline]
    fn bits(self) -> u32 {
        (0..LANES).map(|lane| u32::from(self.0[lane] >> 7) << lane).sum()
    }

    fn lookup(self, indices: Self) -> Self {
        Self(from_fn(|lane| match usize::from(indices.0[lane]) {
            index @ ..128 => self.0[lane / 16 * 16 + index % 16],
            _ => 0,
        }))
    }

    fn zip(self, other: Self) -> [Self; 2] {
        [0, 8].map(|first| {
            Self(from_fn(|lane| {
                [&self, &other][lane % 2].0[lane / 16 * 16 + first + lane % 16 / 2]
            }))
        })
    }
}
