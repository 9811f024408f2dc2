//! What one colour sees from one point.

use super::around::{Bearing, LINE_BITS, RAY_BITS, RAY_STEPS};
use crate::Point;
use crate::eval::pattern::{LineCode, Pattern, Ray, Tables, Threats};

/// The four lines through an empty point, for one colour. It is all zero on an occupied point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    /// Eight [`Ray`]s.
    rays: u64,
    /// Four [`LineCode`]s.
    codes: u64,
}

/// `byte` in every byte of a word.
const fn spread(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

impl View {
    /// The view from `point` on an empty board.
    pub(super) fn empty(point: Point, size: u8, tables: &Tables) -> Self {
        let room = |at: u8, step: i8| match step {
            1 => size - 1 - at,
            -1 => at,
            _ => size,
        };
        let mut rays = 0;
        for (ray, &(across, up)) in (0..).zip(&RAY_STEPS) {
            let length = room(point.column(), across).min(room(point.row(), up));
            rays |= u64::from(Ray::empty(length.min(tables.role.reach())).0) << (RAY_BITS * ray);
        }
        (0..4).fold(Self { rays, codes: 0 }, |view, line| view.with_code_renewed(line, tables))
    }

    /// The view once a stone lies at `bearing`.
    #[inline(always)]
    pub(super) fn after(self, bearing: Bearing, is_own: bool, tables: &Tables) -> Self {
        let shift = RAY_BITS * bearing.ray();
        let before = Ray((self.rays >> shift) as u8);
        let after = tables.after(before, bearing.step(), is_own);
        let rays = self.rays ^ u64::from(before.0 ^ after.0) << shift;
        Self { rays, ..self }.with_code_renewed(bearing.line(), tables)
    }

    #[inline(always)]
    fn with_code_renewed(self, line: u32, tables: &Tables) -> Self {
        let shift = LINE_BITS * line;
        let code = tables.code(self.rays_of(line));
        let others = self.codes & !(u64::from(u16::MAX) << shift);
        Self { codes: others | u64::from(code.0) << shift, ..self }
    }

    /// The empty points in sight, as the mask of an [`Around`](super::Around).
    #[inline(always)]
    pub(super) fn sight(self) -> u64 {
        // In each byte at once, smear the bit that marks the length over all the bits below it.
        let mut within = self.rays >> 1 & spread(0b1_1111);
        within |= within >> 1 & spread(0b1111);
        within |= within >> 2 & spread(0b111);
        within |= within >> 4 & spread(0b1);
        within & !self.rays
    }

    /// What a stone on the point would make.
    #[inline(always)]
    pub(super) fn threats(self, tables: &Tables) -> Threats {
        tables.threats(self.codes)
    }

    #[inline(always)]
    pub(crate) fn code(self, line: u32) -> LineCode {
        LineCode((self.codes >> (LINE_BITS * line)) as u16)
    }

    pub(crate) fn pattern(self, line: u32) -> Pattern {
        self.code(line).pattern()
    }

    /// The two rays of a line, a byte each.
    #[inline(always)]
    pub(super) fn rays_of(self, line: u32) -> u16 {
        (self.rays >> (LINE_BITS * line)) as u16
    }
}
