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

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use gomoku_core::unstable::Network;
use indicatif::{ProgressBar, ProgressStyle};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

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
    const LIMIT: u64 = 64 << 20;
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path);
    file.and_then(|file| {
        std::io::Read::read_to_end(&mut std::io::Read::take(file, LIMIT + 1), &mut bytes)
    })
    .with_context(|| format!("cannot read {}", path.display()))?;
    anyhow::ensure!(bytes.len() as u64 <= LIMIT, "{} is larger than 64 MB", path.display());
    Ok(bytes)
}

/// Replaces a file whole, or not at all.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    file.write_all(bytes)
        .and_then(|()| file.commit())
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The network in a file, or else the shipped one.
fn network(path: Option<&Path>) -> Result<Arc<Network>> {
    let Some(path) = path else { return Ok(Network::shipped()) };
    let network = Network::from_bytes(&read(path)?);
    Ok(Arc::new(network.with_context(|| format!("cannot use {}", path.display()))?))
}

/// Prints a line. Work goes on if nobody is reading.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}
