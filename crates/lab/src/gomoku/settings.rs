//! A player of our own engine, as a command line describes it.

use std::collections::BTreeMap;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use arena::player::Player;
use gomoku_core::Network;
use gomoku_core::unstable::Tuning;

/// How far a number of the search may be set from the shipped one. Much farther, and sums overflow.
const MOST_NUDGES: i32 = 20;

#[derive(Clone)]
pub struct Settings {
    pub player: Player,
    /// The settings that were given, other than the search's numbers.
    pub given: BTreeMap<String, String>,
}

impl Settings {
    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            "network" => self.player.network = super::weights::network(Some(Path::new(value)))?,
            "nodes" | "effort" => {
                self.player.nodes = value.parse()?;
                self.player.tuning.count_effort(key == "effort");
            }
            "level" => self.player.level = Some(value.parse()?),
            _ => {
                let mut shipped = Tuning::default();
                let numbers = shipped.numbers();
                let Some(index) = numbers.iter().position(|(name, ..)| *name == key) else {
                    let names: Vec<_> = numbers.iter().map(|(name, ..)| *name).collect();
                    bail!("the keys are network, nodes, effort, level, {}", names.join(", "));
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
                *self.player.tuning.numbers()[index].1 = value;
                return Ok(());
            }
        }
        self.given.insert(key.to_owned(), value.to_owned());
        let [has_nodes, has_effort] = ["nodes", "effort"].map(|key| self.given.contains_key(key));
        ensure!(!(has_nodes && has_effort), "give nodes or effort, not both");
        ensure!(
            self.player.level.is_none() || !(has_nodes || has_effort),
            "a level sets its own nodes"
        );
        Ok(())
    }
}

/// Reads `KEY=VALUE,KEY=VALUE`.
impl FromStr for Settings {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let player = Player::new(Network::built_in(), Player::DEFAULT_NODES);
        let mut settings = Self { player, given: BTreeMap::new() };
        for setting in text.split(',').filter(|setting| !setting.is_empty()) {
            (setting.split_once('=').context("expected KEY=VALUE"))
                .and_then(|(key, value)| settings.set(key.trim(), value.trim()))
                .map_err(|error| format!("{setting}: {error:#}"))?;
        }
        Ok(settings)
    }
}
