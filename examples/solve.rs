//! Looks for a forced win, and prints it.
//!
//! `cargo run --release --example solve -- --rule renju --ms 1000 g7g10g8j8f7h9h7i7`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use gomoku_core::{Format, Game, Rule, Rules, Solver, Verdict, WinBy, format_moves, parse_moves};

/// Looks for a forced win of the side to move. Prints `win` and the main line, `none` if there is
/// no win of that kind, or `unknown` if the time ran out.
#[derive(Parser)]
#[command(name = "solve")]
struct Args {
    /// The position as a move list; `pass` skips a turn
    #[arg(required = true)]
    moves: Vec<String>,
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    /// The board's size
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// The time allowed, in milliseconds
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// Look only for a win by fours
    #[arg(long)]
    fours: bool,
    /// After a win, print the whole proof as SGF
    #[arg(long)]
    sgf: bool,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let rules = Rules::new(args.rule, args.size)?;
    let game = Game::from_moves(rules, parse_moves(&args.moves.join(" "))?)?;
    let by = if args.fours { WinBy::Fours } else { WinBy::Threats };

    let clock = Instant::now();
    let mut solver = Solver::new(&game, by)?;
    let verdict = solver.run_until(|| clock.elapsed() >= Duration::from_millis(args.ms));
    let effort = format!("{} nodes in {:.1?}\n", solver.nodes(), clock.elapsed());

    let mut output = match &verdict {
        Verdict::Win(proof) => format!("win {}\n{effort}", format_moves(proof.main_line(&game))),
        Verdict::NoWin => format!("none\n{effort}"),
        Verdict::Unknown => format!("unknown\n{effort}"),
    }
    .into_bytes();
    if let Some(proof) = verdict.proof().filter(|_| args.sgf) {
        output.extend(proof.to_record(&game).write(Format::Sgf)?.bytes());
    }
    Ok(io::stdout().write_all(&output)?)
}
