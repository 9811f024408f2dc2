//! Gomoku: playing, studying and solving, on one shared board.

mod cursor;
pub mod duel;
pub mod goban;
pub mod primer;
pub mod puzzles;
mod status;
pub mod study;
mod thinker;

use gomoku_core::{Action, Game, OpeningStep, Point};

/// What choosing `point` means in `game`: an offer while offers are due, and otherwise a move.
fn deed_at(game: &Game, point: Point) -> Action {
    if matches!(game.opening_step(), Some(OpeningStep::Offer { .. })) {
        Action::Offer(point)
    } else {
        point.into()
    }
}
