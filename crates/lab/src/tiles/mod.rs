//! `lab 2048`: trains networks and measures players.

pub mod checkpoint;
mod evaluate;
mod folder;
mod train;

use std::path::Path;

use anyhow::{Result, ensure};
use board2048::Network;

use crate::files;

#[derive(clap::Subcommand)]
pub enum Command {
    Train(train::Args),
    Evaluate(evaluate::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Train(args) => train::run(&args),
        Command::Evaluate(args) => evaluate::run(&args),
    }
}

fn read_network(path: &Path) -> Result<Network> {
    files::load(path, Network::MAX_BYTES, |bytes| Ok(Network::from_bytes(bytes)?))
}

/// Reads a command-line number from 0 to `MAX`.
fn up_to<const MAX: u32>(text: &str) -> Result<f64> {
    let number = text.parse()?;
    ensure!((0.0..=MAX.into()).contains(&number), "expected a number from 0 to {MAX}");
    Ok(number)
}
