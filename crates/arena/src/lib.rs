//! Gomoku self-play and duels. A seed fixes every game, so any machine can play any part of a run.
//!
//! `lab` and the Python package both play their games here, and differ only in how they share out
//! the work. This library is internal, and any release may change it.
#![allow(clippy::missing_errors_doc)]

pub mod duel;
pub mod openings;
pub mod player;
pub mod seeds;
pub mod selfplay;
pub mod shard;
pub mod stats;

use anyhow::Result;
use gomoku_core::Score;

/// Is told the score after each move's search. If it gives an error, the games end with that error.
pub trait Watcher: FnMut(Score) -> Result<()> {}

impl<F: FnMut(Score) -> Result<()>> Watcher for F {}

/// The [`Watcher`] that never interrupts.
pub fn unwatched(_: Score) -> Result<()> {
    Ok(())
}
