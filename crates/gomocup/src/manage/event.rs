//! What a manager hears of its engine.

use std::time::Duration;

use gomoku_core::Action;

/// News of the last thing asked of a [`Manager`](crate::Manager). Text from the engine has no
/// control characters, and is cut at 300 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The engine has accepted a new game.
    #[non_exhaustive]
    Ready {
        /// The name in its answer to `ABOUT`, if it has given one.
        name: Option<String>,
    },
    /// The text of a `MESSAGE` or `DEBUG` line.
    Message(String),
    /// A whole `ERROR` or `UNKNOWN` line. The engine may still answer after it.
    Complaint(String),
    /// The engine has answered.
    #[non_exhaustive]
    Answer {
        /// One move, or several steps of an opening. The game that was asked about accepts them in
        /// this order.
        actions: Vec<Action>,
        /// The time from the request to the answer.
        time: Duration,
    },
    /// No answer will come. The process has been ended, and the next request launches another.
    Failed(Failure),
}

/// Why an engine has not answered. It prints as the cause, with the engine's own last words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Failure {
    kind: FailureKind,
    detail: String,
}

/// The ways in which an engine can fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FailureKind {
    /// The process has ended or closed its output, or cannot be run again.
    Crash,
    /// It did not answer in time.
    Timeout,
    /// The game does not allow its answer.
    IllegalMove,
    /// It answered `START` with an error.
    Refusal,
    /// It cannot be asked this: it does not know the opening rule's commands, or the game is over.
    Unplayable,
}

impl Failure {
    pub(super) fn new(kind: FailureKind, detail: impl Into<String>) -> Self {
        Self { kind, detail: detail.into() }
    }

    /// Adds what the engine itself has said.
    pub(super) fn quoting(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        lines.into_iter().for_each(|line| self.detail += &format!("; {line}"));
        self
    }

    /// Which way it failed.
    pub fn kind(&self) -> FailureKind {
        self.kind
    }
}
