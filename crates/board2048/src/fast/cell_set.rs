//! A set of cells of a packed board.

use super::nibbles::{ONES, zeros};

/// A set of cells, ready to count and to pick from. It multiplies, because the instructions made
/// for this are not in a default x86-64 build.
#[derive(Clone, Copy)]
pub(crate) struct CellSet {
    members: u64,
    /// For each cell, the number of members before it.
    ranks: u64,
}

impl CellSet {
    /// The cells whose low bit is set in `members`.
    #[inline(always)]
    pub(crate) const fn new(members: u64) -> Self {
        Self { members, ranks: members.wrapping_mul(ONES << 4) }
    }

    #[inline(always)]
    pub(crate) const fn len(self) -> u64 {
        (self.ranks >> 60) + (self.members >> 60)
    }

    /// The low bit of member number `rank`, from 0.
    #[inline(always)]
    pub(crate) const fn nth(self, rank: u64) -> u64 {
        zeros(self.ranks ^ (rank * ONES)) & self.members
    }
}
