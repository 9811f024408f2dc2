//! The rules of gomoku and renju.

mod action;
mod board;
mod foul;
mod game;
mod judge;
mod move_list;
mod outcome;
mod point;
mod rules;
mod shape;

pub use action::Action;
pub use board::Board;
pub use foul::{Explanation, FalseThree, Flaw, Foul};
pub use game::{Game, PlayError, ReplayError, SetupError};
pub use judge::Run;
pub use move_list::{ParseMovesError, format_moves, parse_moves};
pub use outcome::{Draw, Outcome};
pub use point::{Colour, Direction, Move, ParseColourError, ParsePointError, Point};
pub use rules::{FoulPolicy, ParseRuleError, Rule, Rules, SizeError};
pub use shape::{Shape, ShapeKind};
