//! Gomoku: playing, studying and solving, on one shared board.

pub mod choices;
mod cursor;
pub mod duel;
pub mod goban;
pub mod primer;
pub mod puzzles;
mod status;
pub mod study;
mod thinker;

use gomoku_core::{Action, Game, OpeningStep, Point};

/// A reply waits this many milliseconds, so that it is seen as a move of its own.
const COURTESY: u64 = 350;

/// What choosing `point` means in `game`: an offer while offers are due, and otherwise a move.
fn deed_at(game: &Game, point: Point) -> Action {
    if matches!(game.opening_step(), Some(OpeningStep::Offer { .. })) {
        Action::Offer(point)
    } else {
        point.into()
    }
}
