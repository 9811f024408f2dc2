//! What a student of the game wants from the engine and the solver together.

mod grade;
mod maker;
mod puzzle;
mod review;
mod reviewed_move;
mod tools;

pub use grade::Grade;
pub use maker::PuzzleMaker;
pub use puzzle::{Attempt, Judgement, Puzzle};
pub use review::Review;
pub use reviewed_move::ReviewedMove;
