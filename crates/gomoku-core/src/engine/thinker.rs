//! The engine itself: what it keeps from move to move, and the calls that search.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::{Evaluation, Evaluator, Limits, Report, Search, ThinkError};
use crate::eval::network::Network;
use crate::search::{Memory, Shared, Tuning};
use crate::{Game, OpeningStep};

const DEFAULT_MEMORY: usize = 32 << 20;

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
    memory: Arc<Memory>,
    network: Network,
    tuning: Tuning,
}

impl Engine {
    /// An engine with 32 MiB of memory.
    pub fn new() -> Self {
        Self::with_memory(DEFAULT_MEMORY)
    }

    /// An engine that remembers positions in about `bytes`, up to 8 GiB, or in less if the system
    /// refuses so much. Each searching thread needs up to 5 MB besides.
    pub fn with_memory(bytes: usize) -> Self {
        let memory = Arc::new(Memory::new(bytes));
        Self { memory, network: Network::built_in(), tuning: Tuning::default() }
    }

    /// Judges positions by `network`, and forgets every earlier search.
    #[must_use]
    pub fn with_network(mut self, network: Network) -> Self {
        self.network = network;
        self.clear();
        self
    }

    /// Searches with other numbers than the shipped ones. Any release may change this.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    #[must_use]
    pub fn with_tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    pub(super) fn network(&self) -> &Network {
        &self.network
    }

    /// Another engine that remembers positions in the same memory.
    pub(super) fn twin(&self) -> Self {
        Self {
            memory: self.memory.clone(),
            network: self.network.clone(),
            tuning: self.tuning.clone(),
        }
    }

    /// The network's value of the position and its prior for each point, with no search. To judge
    /// many positions along a line of play, an [`Evaluator`] is much quicker.
    ///
    /// # Errors
    /// If the game is over.
    pub fn evaluate(&self, game: &Game) -> Result<Evaluation, ThinkError> {
        Evaluator::new(game).with_network(self.network.clone()).evaluate()
    }

    /// Forgets every earlier search. On one thread, the same game and the same node or depth
    /// limit then give the same report on every machine.
    pub fn clear(&mut self) {
        let bytes = self.memory.wanted_bytes();
        // Free the old memory first, so that there are never two.
        self.memory = Arc::new(Memory::new(0));
        self.memory = Arc::new(Memory::new(bytes));
    }

    /// Searches to a node or depth limit.
    ///
    /// # Errors
    /// As [`think_with`](Self::think_with), and if the limits hold a time.
    pub fn think(&mut self, game: &Game, limits: Limits) -> Result<Report, ThinkError> {
        limits.check_clockless()?;
        self.think_with(game, limits, || Duration::ZERO)
    }

    /// Searches to any limit. `elapsed` gives the time since the move's clock started.
    ///
    /// # Errors
    /// As [`start`](Self::start), if there is no limit at all, and if an opening rule asks for
    /// something other than a stone. [`decide`](Self::decide) answers that.
    pub fn think_with(
        &mut self,
        game: &Game,
        limits: Limits,
        mut elapsed: impl FnMut() -> Duration,
    ) -> Result<Report, ThinkError> {
        limits.check_end()?;
        if let Some(step) = game.opening_step()
            && !matches!(step, OpeningStep::Place(_) | OpeningStep::Pick)
        {
            return Err(ThinkError::NeedsDecision(step));
        }
        let mut search = self.start(game, limits)?;
        while !search.step(elapsed()) {}
        Ok(search.report())
    }

    /// Starts a search that the caller steps, reads and stops.
    ///
    /// The move is for the side to move, and is a foul only if every other point is one too. It
    /// keeps to an opening rule's zone. At any other step of an opening it only analyses the stones
    /// on the board, and [`start_decision`](Self::start_decision) gives the answer to the step.
    ///
    /// # Errors
    /// If the game is over, or every empty point is excluded.
    pub fn start(&mut self, game: &Game, limits: Limits) -> Result<Search, ThinkError> {
        if game.outcome().is_some() {
            return Err(ThinkError::GameOver);
        }
        let task = limits.task(game, &self.network).ok_or(ThinkError::AllExcluded)?;
        self.memory.start_generation();
        let shared =
            Shared::new(task, self.memory.clone(), self.network.clone(), self.tuning.clone());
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
        f.debug_struct("Engine").field("memory", &self.memory.bytes()).finish_non_exhaustive()
    }
}
