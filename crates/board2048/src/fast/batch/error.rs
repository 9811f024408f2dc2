//! What a batch refuses.

use crate::{Size, Tile};

/// The largest tile that a 4×4 game can build.
pub(super) const MAX_TILE: Tile = Tile::from_exponent(17).unwrap();

/// Why a [`Batch`](crate::Batch) refused a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// There is not one action for each game.
    #[error("{given} actions were given for {games} games")]
    Actions {
        /// The number of actions.
        given: usize,
        /// The number of games.
        games: usize,
    },
    /// There is no such game.
    #[error("there is no game {index} in a batch of {games}")]
    Index {
        /// The index asked for.
        index: usize,
        /// The number of games.
        games: usize,
    },
    /// The board is not 4×4.
    #[error("a batch holds 4x4 boards, not {0}")]
    Size(Size),
    /// The board has a tile above [`Batch::MAX_TILE`](crate::Batch::MAX_TILE).
    #[error("a batch takes tiles up to {max}, not {0}", max = MAX_TILE)]
    Tile(Tile),
    /// The board has no legal move.
    #[error("the board has no legal move")]
    Over,
}
