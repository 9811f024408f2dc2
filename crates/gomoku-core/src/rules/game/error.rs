//! Why a game refuses something.

use crate::rules::foul::Foul;
use crate::rules::opening::{OpeningError, OpeningRule};
use crate::rules::point::Point;

/// Why a move or other action is refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The point is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The point has a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The point is a foul, under [`FoulPolicy::Refused`](crate::FoulPolicy::Refused).
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Foul),
    /// The opening rule does not allow it.
    #[error(transparent)]
    Opening(#[from] OpeningError),
}

/// A list of moves cannot be played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
#[non_exhaustive]
pub struct ReplayError {
    /// The first move refused, counted from one.
    pub number: usize,
    /// Why it was refused.
    pub cause: PlayError,
}

/// Why a game cannot start as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A stone is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// Two stones share a point.
    #[error("{0} is given two stones")]
    Duplicate(Point),
    /// Neither side can be said to have won.
    #[error("both sides already have a winning row")]
    TwoWinners,
    /// The board has no room for the opening rule.
    #[error("the {0} opening needs a board of at least {size}×{size}", size = .0.min_size())]
    TooSmall(OpeningRule),
}
