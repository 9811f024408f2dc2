//! The engine's play in opening rules, where the best stone is often not the strongest one.

mod aim;
mod analyst;
mod answers;
mod options;
mod race;
mod stepping;

pub use stepping::Decision;
