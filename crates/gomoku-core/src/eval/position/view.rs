//! What one colour sees from one point.

use super::cell::RAYS;
use crate::Point;
use crate::eval::pattern::{Code, Half, Pattern, Tables};

/// The four lines through an empty point, for one colour. All zero on an occupied point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct View {
    /// A [`Half`] for each ray.
    halves: u64,
    /// A [`Code`] for each line.
    pub(super) codes: u64,
}

/// `byte` in every byte of a word.
pub(super) const fn spread(byte: u8) -> u64 {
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
        let halves = u64::from_le_bytes(RAYS.map(|(across, up)| {
            let length = room(point.column(), across).min(room(point.row(), up));
            Half::empty(length.min(tables.role.reach())).0
        }));
        let code = |shift: u32| u64::from(tables.code((halves >> shift) as u16).0) << shift;
        Self { halves, codes: code(0) | code(16) | code(32) | code(48) }
    }

    /// The view once a stone lies `step + 1` points along `ray`.
    #[inline(always)]
    pub(super) fn after(self, ray: u32, step: u32, own: bool, tables: &Tables) -> Self {
        let before = Half((self.halves >> (8 * ray)) as u8);
        let change = before.0 ^ tables.after(before, step, own).0;
        let halves = self.halves ^ u64::from(change) << (8 * ray);
        let shift = 16 * (ray / 2);
        let code = tables.code((halves >> shift) as u16);
        Self { halves, codes: self.codes & !(0xffff << shift) | u64::from(code.0) << shift }
    }

    /// The empty points in sight, as the mask of an `Around`.
    #[inline(always)]
    pub(super) fn sight(self) -> u64 {
        let mut within = self.halves >> 1 & spread(0x1f);
        within |= within >> 1 & spread(0x0f);
        within |= within >> 2 & spread(0x07);
        within |= within >> 4 & spread(0x01);
        within & !self.halves
    }

    #[inline(always)]
    pub(crate) fn code(self, line: usize) -> Code {
        Code((self.codes >> (16 * line)) as u16)
    }

    pub(crate) fn pattern(self, line: usize) -> Pattern {
        self.code(line).pattern()
    }

    pub(super) fn halves(self, line: usize) -> u16 {
        (self.halves >> (16 * line)) as u16
    }
}
