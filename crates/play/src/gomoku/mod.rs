//! Gomoku: playing, studying and solving, on one shared board.

mod cursor;
pub mod duel;
pub mod goban;
pub mod primer;
mod status;
mod thinker;
