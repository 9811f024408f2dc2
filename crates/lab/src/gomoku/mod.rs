//! `lab gomoku`: self-play, training and tuning for the gomoku engine.

mod duel;
mod learn;
mod openings;
mod player;
mod selfplay;
mod shard;
mod tactics;
mod train;
mod tune;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use gomoku_core::unstable::Network;
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::files::{say, write};

/// Trains, tunes and tests the gomoku engine.
#[derive(clap::Subcommand)]
pub enum Command {
    Learn(learn::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Duel(duel::Args),
    Tune(tune::Args),
    Openings(openings::Args),
    Tactics(tactics::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Learn(args) => learn::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Tactics(args) => tactics::run(&args),
    }
}

type Random = Xoshiro256PlusPlus;

/// A generator that depends on every one of the `parts`.
fn random(parts: &[u64]) -> Random {
    let stir = |mut random: Random, part: &u64| {
        Random::seed_from_u64(rand::Rng::next_u64(&mut random) ^ part)
    };
    parts.iter().fold(Random::seed_from_u64(0), stir)
}

fn progress(label: &'static str, length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {bar:20} {pos}/{len}, {eta} left  {wide_msg}");
    ProgressBar::new(length).with_style(style.expect("a valid template")).with_prefix(label)
}

/// Reads a whole file of at most 64 MB.
fn read(path: &Path) -> Result<Vec<u8>> {
    crate::files::read(path, 64 << 20).with_context(|| format!("cannot read {}", path.display()))
}

/// The network in a file, or else the shipped one.
fn network(path: Option<&Path>) -> Result<Arc<Network>> {
    let Some(path) = path else { return Ok(Network::shipped()) };
    let network = Network::from_bytes(&read(path)?);
    Ok(Arc::new(network.with_context(|| format!("cannot use {}", path.display()))?))
}
