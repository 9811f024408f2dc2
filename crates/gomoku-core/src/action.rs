//! Everything that a player can do in a game.

use crate::point::{Colour, Move, Point};

/// One entry in a game's history: what [`Game::undo`](crate::Game::undo) takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Places a stone or passes.
    Move(Move),
    /// This colour gives up, on either side's turn.
    Resign(Colour),
    /// Both players agree to a draw.
    AgreeDraw,
}

impl From<Move> for Action {
    fn from(mv: Move) -> Action {
        Action::Move(mv)
    }
}

impl From<Point> for Action {
    fn from(point: Point) -> Action {
        Action::Move(Move::Place(point))
    }
}
