//! The report of one move.

use crate::{Board, Slide, Spawn, Tile};

/// All that happened in one move of a [`Game`](crate::Game).
///
/// ```
/// use board2048::{Direction, Game, Rules};
///
/// let rules = Rules::default().with_target("16".parse()?)?;
/// let mut game = Game::from_board(rules, "8 8 0 0/0 0 0 0/0 0 0 0/0 0 0 2".parse()?, 1)?;
/// let turn = game.play(Direction::Left)?;
/// assert_eq!((turn.slide().gained(), turn.slide().motions().count()), (16, 3));
/// assert_eq!(turn.board().get(turn.spawn().cell), Some(turn.spawn().tile));
/// assert!(turn.wins() && !turn.ends_game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) slide: Slide,
    pub(super) spawn: Spawn,
    pub(super) board: Board,
    pub(super) target: Tile,
}

impl Turn {
    /// What slid and merged, and the points gained.
    pub const fn slide(&self) -> &Slide {
        &self.slide
    }

    /// The tile that appeared afterwards.
    pub const fn spawn(&self) -> Spawn {
        self.spawn
    }

    /// The board with its new tile.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whether this move was the first to reach the target tile. It may end the game as well.
    pub fn wins(&self) -> bool {
        let reached = |board: &Board| board.max_tile() >= Some(self.target);
        reached(&self.board) && !reached(self.slide.before())
    }

    /// Whether no move is left after this one.
    pub fn ends_game(&self) -> bool {
        self.board.is_over()
    }
}
