//! The engine as callers see it.

mod beginner;
mod decision;
mod level;
mod limits;
mod report;
mod stepping;

pub use decision::Decision;
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use report::{Line, Report, Score};
pub use stepping::{Helper, Search};

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::Game;
use crate::eval::network::Network;
use crate::search::{Shared, Table, Tuning};

/// Why the engine cannot think about a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThinkError {
    /// The game has an outcome already.
    #[error("the game is over")]
    GameOver,
    /// The limits exclude every empty point.
    #[error("every empty point is excluded")]
    AllExcluded,
    /// [`Engine::think`] has no clock, so only a node or depth limit can end it.
    #[error("these limits need a clock: use `think_with` or `start`, or limit nodes or depth only")]
    NeedsClock,
    /// The call blocks, and nothing would end it.
    #[error("the search has no limit; set one, or use `start` and stop it yourself")]
    Endless,
}

/// Chooses moves. It remembers what it has searched, so keep one for a whole game.
///
/// ```
/// use gomoku_core::{Engine, Game, Limits, Rules};
///
/// let mut game = Game::new(Rules::standard());
/// for point in "h8 a1 i8 a3 j8 o15".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// let report = Engine::new().think(&game, Limits::nodes(10_000))?;
/// assert_eq!(report.score().win_in(), Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    table: Arc<Table>,
    network: Arc<Network>,
    tuning: Tuning,
}

impl Engine {
    /// An engine with 32 MiB of memory.
    pub fn new() -> Self {
        Self::with_memory(32 << 20)
    }

    /// An engine that remembers positions in about `bytes`, or in less if the system refuses so
    /// much. Each searching thread needs up to 5 MB besides.
    pub fn with_memory(bytes: usize) -> Self {
        Self::assemble(bytes, Network::shipped(), Tuning::default())
    }

    pub(crate) fn assemble(bytes: usize, network: Arc<Network>, tuning: Tuning) -> Self {
        Self { table: Arc::new(Table::new(bytes)), network, tuning }
    }

    /// Forgets every earlier search. On one thread, the same game and the same node or depth
    /// limit then give the same report on every machine.
    pub fn clear(&mut self) {
        let bytes = self.table.bytes();
        // Free the old table first, so that there are never two.
        self.table = Arc::new(Table::new(0));
        self.table = Arc::new(Table::new(bytes));
    }

    /// Searches to a node or depth limit.
    ///
    /// # Errors
    /// As [`start`](Self::start), and if the limits hold a time, or nothing at all.
    pub fn think(&mut self, game: &Game, limits: Limits) -> Result<Report, ThinkError> {
        limits.check_clockless()?;
        self.think_with(game, limits, || Duration::ZERO)
    }

    /// Searches to any limit. `elapsed` gives the time since the move's clock started.
    ///
    /// # Errors
    /// As [`start`](Self::start), and if there is no limit at all.
    pub fn think_with(
        &mut self,
        game: &Game,
        limits: Limits,
        mut elapsed: impl FnMut() -> Duration,
    ) -> Result<Report, ThinkError> {
        limits.check_end()?;
        let mut search = self.start(game, limits)?;
        while !search.step(elapsed()) {}
        Ok(search.report())
    }

    /// Starts a search that the caller steps, reads and stops.
    ///
    /// The move is for the side to move, and is a foul only if every other point is one too. It keeps
    /// to an opening rule's zone, but only [`start_decision`](Self::start_decision) allows for swaps.
    ///
    /// # Errors
    /// If the game is over, or every empty point is excluded.
    pub fn start(&mut self, game: &Game, limits: Limits) -> Result<Search, ThinkError> {
        if game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let task = limits.task(game).ok_or(ThinkError::AllExcluded)?;
        self.table.grow_older();
        let shared = Shared {
            task,
            table: self.table.clone(),
            network: self.network.clone(),
            tuning: self.tuning.clone(),
            nodes: 0.into(),
            elapsed_micros: 0.into(),
            finished: false.into(),
            progress: Default::default(),
        };
        Ok(Search::new(Arc::new(shared), limits.deadline()))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("memory", &self.table.bytes()).finish_non_exhaustive()
    }
}
