//! Two protocol engines play pairs of games, refereed by our judge.

pub mod command;
pub mod conditions;
pub mod contestant;
pub mod effort;
mod entrant;
pub mod journal;
pub mod openings;
mod referee;
mod result;
pub mod series;
pub mod tally;
