//! The built-in player: expectimax, deepened round by round.

mod advice;
mod deepening;
mod expectimax;
mod glances;
mod grade;
mod heuristic;
mod learned;
mod player;
mod search;
mod space;
mod table;

pub use advice::Advice;
pub use grade::Grade;
pub use player::Ai;
pub use search::Search;
