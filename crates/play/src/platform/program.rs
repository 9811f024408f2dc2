//! Somebody else's gomoku engine, as the screens see it.

use std::time::Duration;

use gomoku_core::{Action, Game};

/// An engine in a process of its own. No call blocks, and dropping it ends the process.
pub trait Program {
    /// Asks what to do in `game`, in place of any earlier question.
    fn ask(&mut self, game: &Game, time: Allowance);
    /// Withdraws the question.
    fn cancel(&mut self);
    /// What it has said since the last call, one piece at a time.
    fn poll(&mut self) -> Option<News>;
}

/// The time that an engine is given.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page runs no programs"))]
pub struct Allowance {
    pub turn: Duration,
    /// What is left on its clock, if it has one.
    pub game: Option<Duration>,
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page runs no programs"))]
pub enum News {
    Remark(String),
    /// One move, or several steps of an opening, all of which the game accepts.
    Answer(Vec<Action>),
    /// It has crashed, hung or cheated, for this reason. The next question launches it again.
    Failed(String),
}
