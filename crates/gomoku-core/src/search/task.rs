//! What a search is asked, and what its threads share.

use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::value::Value;
use super::{Memory, Tuning};
use crate::eval::network::Network;
use crate::eval::position::{Cell, CellSet, Position};

/// What to search.
pub(crate) struct Task {
    pub(crate) position: Position,
    /// Never empty.
    pub(crate) moves: CellSet,
    /// How many of the best moves get a value of their own. It is at most the number of `moves`.
    pub(crate) lines: usize,
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    /// The soft time limit, when time saved is of use later. No iteration starts after it.
    pub(crate) soft_limit: Option<Duration>,
    /// Whether an only move should be played with little thought.
    pub(crate) hurries: bool,
    pub(crate) noise: Noise,
    /// Whether the leaves are searched by fours.
    pub(crate) sees_fours: bool,
}

/// Seeded noise on the evaluation, which varies play and weakens it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Noise {
    pub(crate) seed: u64,
    pub(crate) amplitude: Value,
}

/// A move, what follows it, and its value.
#[derive(Clone, Debug)]
pub(crate) struct Variation {
    pub(crate) value: Value,
    /// Never empty.
    pub(crate) moves: Vec<Cell>,
}

/// The best that any thread has found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// The depth of the last finished iteration.
    pub(crate) depth: u8,
    /// Best first.
    pub(crate) variations: Vec<Variation>,
}

/// One search, as all its threads see it.
pub(crate) struct Shared {
    pub(crate) task: Task,
    pub(crate) memory: Arc<Memory>,
    pub(crate) network: Network,
    pub(crate) tuning: Tuning,
    pub(crate) nodes: AtomicU64,
    /// As the caller last gave it.
    pub(crate) elapsed_micros: AtomicU64,
    pub(crate) finished: AtomicBool,
    pub(crate) progress: Mutex<Progress>,
}

impl Shared {
    pub(crate) fn new(task: Task, memory: Arc<Memory>, network: Network, tuning: Tuning) -> Self {
        Self {
            task,
            memory,
            network,
            tuning,
            nodes: 0.into(),
            elapsed_micros: 0.into(),
            finished: false.into(),
            progress: Default::default(),
        }
    }

    pub(crate) fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
