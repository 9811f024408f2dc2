//! `lab gomoku`: self-play, training and tuning for the gomoku engine.

mod calibrate;
mod duel;
mod learn;
mod openings;
pub mod player;
mod selfplay;
pub mod shard;
pub mod summary;
pub mod tactics;
mod train;
pub mod trainer;
mod tune;

use std::path::Path;

use anyhow::Result;
use gomoku_core::Network;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::console::{progress, say};
use crate::files::{self, write};

#[derive(clap::Subcommand)]
pub enum Command {
    Learn(learn::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Duel(duel::Args),
    Tune(tune::Args),
    Calibrate(calibrate::Args),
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
        Command::Calibrate(args) => calibrate::run(&args),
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

/// The network in a file, or else the built-in one.
fn network(path: Option<&Path>) -> Result<Network> {
    let Some(path) = path else { return Ok(Network::built_in()) };
    files::load(path, 16 * files::MB, |bytes| Ok(Network::from_bytes(bytes)?))
}
