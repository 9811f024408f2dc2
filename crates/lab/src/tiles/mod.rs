//! `lab 2048`: trains networks and measures players.

mod evaluate;
mod run;
mod summary;
mod train;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use board2048::Network;
use rayon::{ThreadPool, ThreadPoolBuilder};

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
    let pool: ThreadPool =
        ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0).into()).build()?;
    pool.install(|| match args.command {
        Command::Train(args) => train::run(&args),
        Command::Evaluate(args) => evaluate::run(&args),
    })
}

/// The bytes of a file that has at most `limit`.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() <= limit as u64 {
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() <= limit {
            return Ok(bytes);
        }
    }
    anyhow::bail!("it is longer than {limit} bytes")
}

fn read_network(path: &Path) -> Result<Network> {
    read(path, Network::MAX_BYTES)
        .and_then(|bytes| Ok(Network::from_bytes(&bytes)?))
        .with_context(|| format!("cannot read the weights in {}", path.display()))
}

/// Replaces a file whole, or not at all.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    AtomicWriteFile::open(path)
        .and_then(|mut file| file.write_all(bytes).and_then(|()| file.commit()))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Prints a line. A reader that has gone away is no reason to stop.
fn say(line: impl std::fmt::Display) {
    _ = writeln!(std::io::stdout(), "{line}");
}

/// Reads a command-line number from 0 to `MAX`.
fn up_to<const MAX: u32>(text: &str) -> Result<f64> {
    let number = text.parse()?;
    ensure!((0.0..=MAX.into()).contains(&number), "expected a number from 0 to {MAX}");
    Ok(number)
}
