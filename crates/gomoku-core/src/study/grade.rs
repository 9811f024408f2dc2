//! How hard a puzzle is.

use crate::WinBy;

/// A win by threats is as hard to find as a win by fours that is this much longer.
const EXTRA_PLIES_FOR_THREATS: u32 = 2;

/// How hard a [`Puzzle`](crate::Puzzle) is, by the length of its win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Grade {
    /// Up to 7 plies by fours, or 5 by threats.
    Easy,
    /// Up to 11 plies by fours, or 9 by threats.
    Medium,
    /// Up to 17 plies by fours, or 15 by threats.
    Hard,
    /// Anything longer.
    Expert,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(super) fn of(plies: u32, by: WinBy) -> Self {
        match plies.saturating_add(if by == WinBy::Fours { 0 } else { EXTRA_PLIES_FOR_THREATS }) {
            ..=7 => Self::Easy,
            8..=11 => Self::Medium,
            12..=17 => Self::Hard,
            _ => Self::Expert,
        }
    }
}
