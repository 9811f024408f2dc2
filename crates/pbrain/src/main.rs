//! The gomoku engine behind the Gomocup protocol.

use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;
use std::thread;

use clap::Parser;
use pbrain::EngineBrain;

/// A gomoku and renju engine for Piskvork, Yixin-Board, c-gomoku-cli and other managers.
///
/// It speaks the Gomocup protocol on standard input and output. To try it by hand, type:
///
///   START 15
///   INFO rule 4
///   INFO timeout_turn 1000
///   TURN 7,7
///   END
#[derive(Parser)]
#[command(name = "pbrain-gomoku", version, verbatim_doc_comment)]
struct Args {
    /// Has no effect, since all output is UTF-8 already. Yixin-Board passes it
    #[arg(long)]
    force_utf8: bool,
}

fn main() -> ExitCode {
    Args::parse();
    let cores = thread::available_parallelism().map_or(1, usize::from);
    gomocup::serve(EngineBrain::new(cores, RandomState::new().hash_one(0)))
}
