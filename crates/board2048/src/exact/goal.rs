//! What best play is best at.

use super::key::Key;
use crate::Tile;

/// What a game counts for, when it is solved [exactly](crate::Exact).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Its points. Play goes on until no move is left.
    Score,
    /// One if it makes this tile and otherwise nothing, so that the mean is the chance of the tile.
    Tile(Tile),
}

impl Goal {
    /// What the points of a merge count for.
    pub(super) fn reward(self, points: u32) -> f64 {
        if self == Self::Score { points.into() } else { 0.0 }
    }

    /// The value of a board on which the goal has been reached, and from which play need not go on.
    pub(super) fn reached(self, board: Key) -> Option<f64> {
        matches!(self, Self::Tile(tile) if board.highest_exponent() >= tile.exponent())
            .then_some(1.0)
    }
}
