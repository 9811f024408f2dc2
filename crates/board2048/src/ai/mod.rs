//! The built-in player: expectimax, deepened round by round.

mod advice;
mod deepening;
mod expectimax;
mod glances;
mod heuristic;
mod learned;
mod player;
mod search;
mod space;
mod table;

pub use advice::Advice;
pub use player::Ai;
pub use search::Search;
