//! `lab check`: finds what a protocol engine gets wrong.

mod commands;
mod limits;
mod play;
mod positions;
mod session;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gomocup::Connection;
use gomoku_core::Rule;

use crate::console::{progress, say, table};
use crate::matches::contestant::{Contestant, Setting};
use session::{Finding, Session, Subject};

/// One thing to test, in a process of its own. It gives a remark if all is well.
type Check = fn(&mut Session) -> Result<String, Finding>;

/// Each check's name, what it asks of an engine, and its test.
const CHECKS: [(&str, &str, Check); 19] = [
    ("start", "START 15 and START 20 get exactly OK", commands::start),
    ("about", "ABOUT gets a name, even before START", commands::about),
    ("info", "INFO gets no answer, whatever its key", commands::info),
    ("unknown", "an unknown command gets UNKNOWN", commands::unknown),
    ("turn", "BEGIN and TURN keep the board", commands::turn),
    ("board", "BOARD sets a position, even an empty one", commands::board),
    ("next-game", "START clears the board", commands::next_game),
    ("spelling", "CR LF, blank lines and lower case are read", commands::spelling),
    ("end", "END makes it exit", commands::end),
    ("restart", "RESTART clears the board (optional)", commands::restart),
    ("takeback", "TAKEBACK frees a point (optional)", commands::takeback),
    ("swap2", "SWAP2BOARD gets allowed answers (optional)", commands::swap2),
    ("time", "it keeps timeout_turn and time_left", limits::time),
    ("memory", "it keeps max_memory", limits::memory),
    ("legal", "it plays a vacant point in random positions", play::legal),
    ("fouls", "it plays no foul as Black in renju", play::fouls),
    ("win", "it makes a five when it can", play::win),
    ("block", "it blocks a five", play::block),
    ("tactics", "forced wins (a score, never a fault)", play::tactics),
];

/// Tests any Gomocup protocol engine, and prints what it gets wrong. It fails if there is a fault.
#[derive(clap::Args)]
pub struct Args {
    /// The engine's program
    engine: PathBuf,
    /// An argument for the program; may be repeated
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    arg: Vec<String>,
    /// The rules that the engine claims to play
    #[arg(long, value_delimiter = ',', default_value = "freestyle,standard,renju")]
    rules: Vec<Rule>,
    /// Run only these checks
    #[arg(long, value_delimiter = ',', value_name = "CHECKS", value_parser = CHECKS.map(|(name, ..)| name))]
    only: Vec<String>,
    /// Another seed gives other positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How far past a time limit the engine may go
    #[arg(long, value_name = "MS", default_value_t = 250)]
    tolerance_ms: u32,
    /// How long to wait for any answer at all
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = clap::value_parser!(u32).range(1..))]
    patience_ms: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let arguments: Vec<_> = args.arg.iter().cloned().map(Setting::Argument).collect();
    let engine = Contestant::new(&args.engine, &arguments)?;
    let subject = Subject {
        rules: args.rules.clone(),
        seed: args.seed,
        tolerance: Duration::from_millis(args.tolerance_ms.into()),
        patience: Duration::from_millis(args.patience_ms.into()),
    };
    let is_wanted = |name: &str| args.only.is_empty() || args.only.iter().any(|only| only == name);
    let checks: Vec<_> = CHECKS.into_iter().filter(|(name, ..)| is_wanted(name)).collect();

    let bar = progress("checks", checks.len() as u64);
    let mut rows = vec![["check", "result", "what is asked", "remark"].map(String::from).to_vec()];
    let mut faults = Vec::new();
    for &(name, question, check) in &checks {
        bar.set_message(name);
        let connection = Connection::open(&mut engine.command())
            .with_context(|| format!("cannot run {}", engine.program.display()))?;
        let mut session = Session::new(connection, &subject);
        let (result, remark) = match check(&mut session).and_then(|remark| session.finish(remark)) {
            Ok(remark) => ("ok", remark),
            Err(Finding::Skipped(reason)) => ("skipped", reason),
            Err(Finding::Fault(fault)) => {
                faults.push(format!("{name}: {fault}\n{}", session.transcript()));
                ("FAULT", fault)
            }
        };
        rows.push(vec![name.into(), result.into(), question.into(), remark]);
        bar.inc(1);
    }
    bar.finish_and_clear();

    say(table(&rows));
    faults.iter().for_each(|fault| say(format!("\n{fault}")));
    ensure!(faults.is_empty(), "{} fails {} of {} checks", engine.name, faults.len(), checks.len());
    Ok(())
}
