//! What a search finds.

use crate::{Board, Direction, Directions, Exact};

/// What an [`Ai`](crate::Ai) thinks of the four moves of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(super) legal: Directions,
    pub(super) values: [f32; 4],
    pub(super) depth: u32,
    pub(super) effort: u64,
    pub(super) is_exact: bool,
}

impl Advice {
    /// The values of a solved game, unless it lacks one.
    pub(super) fn exact(exact: &Exact, board: &Board) -> Option<Self> {
        let legal = board.legal_moves();
        let mut values = [f32::MIN; 4];
        for direction in legal.iter() {
            values[direction as usize] = exact.value(board, direction)?;
        }
        Some(Self { legal, values, depth: 1, effort: 0, is_exact: true })
    }

    /// This advice, with the move of an endgame book as its best, if that is legal. A book has no
    /// values, so the move is rated just above the search's choice.
    pub(super) fn favouring(mut self, book_move: Option<Direction>) -> Self {
        if let Some((favoured, best)) = book_move.zip(self.best())
            && favoured != best
            && self.legal.contains(favoured)
        {
            self.values[favoured as usize] = self.values[best as usize].next_up();
        }
        self
    }

    /// Whether the values are those of an [`Exact`], from [`Ai::with_exact`](crate::Ai::with_exact).
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The move with the highest value; `None` if the game is over.
    pub fn best(&self) -> Option<Direction> {
        let value = |direction: Direction| self.values[direction as usize];
        self.legal.iter().reduce(|best, next| if value(next) > value(best) { next } else { best })
    }

    /// The value of a move, from 0 for a certain loss to 1 for safety; `None` if it is not legal.
    ///
    /// With the built-in network it estimates the chance of lasting another 500 moves or so (a
    /// random number with that mean) when playing on without search; with tuples, 2,000 moves. Rules
    /// of thumb give only a rough figure. [Exact](Self::is_exact) advice gives [`Exact::value`] instead, which may be points.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        let most = if self.is_exact { f32::MAX } else { 1.0 };
        self.legal.contains(direction).then(|| self.values[direction as usize].clamp(0.0, most))
    }

    /// The most moves that the search looked ahead, the first included.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// The effort that was spent, in the units of [`Ai::with_effort`](crate::Ai::with_effort).
    pub const fn effort(&self) -> u64 {
        self.effort
    }
}
