//! An engine with its settings, in this process.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::unstable::{self, Network, Tuning};
use gomoku_core::{Engine, Level, Limits};

/// How far a number of the search may be set from the shipped one. Much farther, and sums overflow.
const MOST_NUDGES: i32 = 10;

#[derive(Clone)]
pub struct Player {
    pub network: Arc<Network>,
    pub tuning: Tuning,
    pub nodes: u64,
    pub level: Option<Level>,
    /// The settings that were given, other than the search's numbers.
    pub given: BTreeMap<String, String>,
}

impl Player {
    pub fn new(network: Arc<Network>, nodes: u64) -> Self {
        Self { network, tuning: Tuning::default(), nodes, level: None, given: BTreeMap::new() }
    }

    /// A fresh engine, with just enough memory for its searches.
    pub fn engine(&self) -> Engine {
        let bytes =
            if self.level.is_some() { 8 << 20 } else { self.nodes.min(1 << 20) as usize * 128 };
        unstable::engine(bytes, self.network.clone(), self.tuning.clone())
    }

    /// Its limits in the game with this seed.
    pub fn limits(&self, seed: u64) -> Limits {
        self.level.map_or(Limits::nodes(self.nodes), |level| Limits::level(level, seed))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "network" => self.network = super::network(Some(Path::new(value)))?,
            "nodes" => self.nodes = value.parse()?,
            "level" => self.level = Some(value.parse()?),
            _ => {
                let mut shipped = Tuning::default();
                let numbers = shipped.numbers();
                let Some(index) = numbers.iter().position(|(name, ..)| *name == key) else {
                    let names: Vec<_> = numbers.iter().map(|(name, ..)| *name).collect();
                    bail!("the keys are network, nodes, level, {}", names.join(", "));
                };
                let (value, (_, usual, nudge)) = (value.parse()?, &numbers[index]);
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
        let mut player = Self::new(Network::shipped(), 5000);
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            (setting.split_once('=').context("expected KEY=VALUE"))
                .and_then(|(key, value)| player.set(key.trim(), value.trim()))
                .map_err(|error| format!("{setting}: {error:#}"))?;
        }
        Ok(player)
    }
}
