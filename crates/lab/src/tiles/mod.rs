//! `lab 2048`: trains networks and measures players.

mod evaluate;
mod run;
mod summary;
mod train;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use board2048::Network;
use rayon::ThreadPoolBuilder;

use crate::files::read;

/// Trains and evaluates 2048 players.
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// Threads to work on [default: one for each core]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(clap::Subcommand)]
enum Command {
    Train(train::Args),
    Evaluate(evaluate::Args),
}

pub fn run(args: Args) -> Result<()> {
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    pool.install(|| match args.command {
        Command::Train(args) => train::run(&args),
        Command::Evaluate(args) => evaluate::run(&args),
    })
}

fn read_network(path: &Path) -> Result<Network> {
    read(path, Network::MAX_BYTES)
        .and_then(|bytes| Ok(Network::from_bytes(&bytes)?))
        .with_context(|| format!("cannot read the weights in {}", path.display()))
}

/// Reads a command-line number from 0 to `MAX`.
fn up_to<const MAX: u32>(text: &str) -> Result<f64> {
    let number = text.parse()?;
    ensure!((0.0..=MAX.into()).contains(&number), "expected a number from 0 to {MAX}");
    Ok(number)
}
