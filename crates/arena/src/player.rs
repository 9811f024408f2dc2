//! An engine's settings.

use gomoku_core::unstable::Tuning;
use gomoku_core::{Engine, Level, Limits, Network};

/// The memory of an engine that plays at a level, and for each node of any other, up to a most.
const LEVEL_BYTES: usize = 8 << 20;
const BYTES_PER_NODE: usize = 128;
const MOST_NODES_KEPT: u64 = 1 << 20;

/// One side of a game.
#[derive(Clone)]
pub struct Player {
    /// What judges its positions.
    pub network: Network,
    /// The numbers of its search.
    pub tuning: Tuning,
    /// The size of each move's search, unless it has a level.
    pub nodes: u64,
    /// The strength that it is held back to.
    pub level: Option<Level>,
}

impl Player {
    /// The size of a duellist's search, unless it is given another.
    pub const DEFAULT_NODES: u64 = 5000;

    /// A player at full strength, with the shipped search.
    pub fn new(network: Network, nodes: u64) -> Self {
        Self { network, tuning: Tuning::default(), nodes, level: None }
    }

    /// A fresh engine, with just enough memory for its searches.
    pub fn engine(&self) -> Engine {
        self.engine_with_memory(match self.level {
            Some(_) => LEVEL_BYTES,
            None => self.nodes.min(MOST_NODES_KEPT) as usize * BYTES_PER_NODE,
        })
    }

    /// A fresh engine that remembers positions in about `bytes`.
    pub fn engine_with_memory(&self, bytes: usize) -> Engine {
        let engine = Engine::with_memory(bytes).with_network(self.network.clone());
        engine.with_tuning(self.tuning.clone())
    }

    /// Its limits in the game with this seed.
    pub fn limits(&self, seed: u64) -> Limits {
        self.level.map_or(Limits::nodes(self.nodes), |level| Limits::level(level, seed))
    }
}
