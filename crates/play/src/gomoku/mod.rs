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

/// A reply waits this many milliseconds, so that it is seen as a move of its own.
const COURTESY: u64 = 350;
