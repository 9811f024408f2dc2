//! The first programs that a user writes against each library.

mod board2048;
mod gomoku;
