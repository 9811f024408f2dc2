//! Gomoku: playing, studying and solving, on one shared board.

mod cursor;
pub mod duel;
pub mod goban;
pub mod primer;
pub mod puzzles;
mod status;
pub mod study;
mod thinker;

use gomoku_core::{Action, Game, Point, Step};

/// What choosing `point` means in `game`: an offer while offers are due, and otherwise a move.
fn deed_at(game: &Game, point: Point) -> Action {
    if matches!(game.step(), Some(Step::Offer { .. })) {
        Action::Offer(point)
    } else {
        point.into()
    }
}
