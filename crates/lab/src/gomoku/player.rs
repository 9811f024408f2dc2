//! An engine with its settings, in this process.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::unstable::Tuning;
use gomoku_core::{Engine, Level, Limits, Network};

/// How far a number of the search may be set from the shipped one. Much farther, and sums overflow.
const MOST_NUDGES: i32 = 10;
const DEFAULT_NODES: u64 = 5000;

/// The memory of an engine that plays at a level, and for each node of any other, up to a most.
const LEVEL_BYTES: usize = 8 << 20;
const BYTES_PER_NODE: usize = 128;
const MOST_NODES_KEPT: u64 = 1 << 20;

#[derive(Clone)]
pub struct Player {
    pub network: Network,
    pub tuning: Tuning,
    pub nodes: u64,
    pub level: Option<Level>,
    /// The settings that were given, other than the search's numbers.
    pub given: BTreeMap<String, String>,
}

impl Player {
    pub fn new(network: Network, nodes: u64) -> Self {
        Self { network, tuning: Tuning::default(), nodes, level: None, given: BTreeMap::new() }
    }

    /// A fresh engine, with just enough memory for its searches.
    pub fn engine(&self) -> Engine {
        self.engine_with_memory(match self.level {
            Some(_) => LEVEL_BYTES,
            None => self.nodes.min(MOST_NODES_KEPT) as usize * BYTES_PER_NODE,
        })
    }

    pub fn engine_with_memory(&self, bytes: usize) -> Engine {
        let engine = Engine::with_memory(bytes).with_network(self.network.clone());
        engine.with_tuning(self.tuning.clone())
    }

    /// Its limits in the game with this seed.
    pub fn limits(&self, seed: u64) -> Limits {
        self.level.map_or(Limits::nodes(self.nodes), |level| Limits::level(level, seed))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "network" => self.network = super::weights::network(Some(Path::new(value)))?,
            "nodes" => self.nodes = value.parse()?,
            "level" => self.level = Some(value.parse()?),
            _ => {
                let mut shipped = Tuning::default();
                let numbers = shipped.numbers();
                let Some(index) = numbers.iter().position(|(name, ..)| *name == key) else {
                    let names: Vec<_> = numbers.iter().map(|(name, ..)| *name).collect();
                    bail!("the keys are network, nodes, level, {}", names.join(", "));
                };
                let value = value.parse()?;
                let (_, usual, nudge) = &numbers[index];
                let range = **usual - MOST_NUDGES * nudge..=**usual + MOST_NUDGES * nudge;
                ensure!(
                    range.contains(&value),
                    "it must be from {} to {}",
                    range.start(),
                    range.end()
                );
                *self.tuning.numbers()[index].1 = value;
                return Ok(());
            }
        }
        self.given.insert(key.to_owned(), value.to_owned());
        ensure!(
            self.level.is_none() || !self.given.contains_key("nodes"),
            "a level sets its own nodes"
        );
        Ok(())
    }
}

/// Reads `KEY=VALUE,KEY=VALUE`.
impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut player = Self::new(Network::built_in(), DEFAULT_NODES);
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            (setting.split_once('=').context("expected KEY=VALUE"))
                .and_then(|(key, value)| player.set(key.trim(), value.trim()))
                .map_err(|error| format!("{setting}: {error:#}"))?;
        }
        Ok(player)
    }
}
