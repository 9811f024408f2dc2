//! What an import refuses.

use crate::{ParseBoardError, PlayError, ReplayError, SetupError};

/// A 4×4 game that fills the board with the largest tiles has about 131,000 moves, and one on 5×5
/// that a person plays a few million.
pub(super) const MAX_BYTES: usize = 32 << 20;

/// Why text is not a game, for [`Game::import`](crate::Game::import).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// Another program's text is longer than 32 MiB.
    #[error("another program's game takes at most {MAX_BYTES} bytes, and this text has {0}")]
    TooLong(usize),
    /// The text is none of the kinds that are read.
    #[error("not a 2048 replay, a board, the original game's saved state or a 2048verse replay")]
    Unknown,
    /// It is one of our own replays, but not a true one.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// It looks like a board, but is none.
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    /// No game can start from its board.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// It is a saved state or a 2048verse replay that breaks its format, or a board whose title could
    /// be a row.
    #[error("{format}: {cause}")]
    Malformed {
        /// What the text was taken for.
        format: &'static str,
        /// What is wrong with it.
        cause: String,
    },
    /// A move of a 2048verse replay, or its new tile, is against the rules.
    #[error("move {number} of the 2048verse replay: {cause}")]
    Illegal {
        /// The number of the move, from 1.
        number: usize,
        /// Why it was refused.
        cause: PlayError,
    },
}
