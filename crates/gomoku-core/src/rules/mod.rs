//! The rules, each written once and plainly: points, the board, fives, fouls, openings and a game.

pub(crate) mod action;
pub(crate) mod board;
pub(crate) mod foul;
pub(crate) mod game;
pub(crate) mod judge;
pub(crate) mod move_list;
pub(crate) mod opening;
pub(crate) mod outcome;
pub(crate) mod point;
pub(crate) mod rule;
#[cfg(feature = "serde")]
mod serde;
pub(crate) mod shape;
pub(crate) mod symmetry;
