//! Converts a gomoku or renju record to another format, or draws it.
//!
//! `cargo run --example convert -- game.psq --to sgf > game.sgf`

#[path = "support/records.rs"]
mod records;
mod support;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gomoku_core::{NodeId, Record};
use records::{Hints, for_each_game, note};

/// Writes a record to standard output. What is assumed or dropped goes to standard error.
#[derive(Parser)]
#[command(name = "convert")]
struct Args {
    /// A record in any format that is read, packed with gzip or not; - for standard input
    file: PathBuf,
    /// The format to write: `moves` is the main line, and `svg` and `text` draw its last position
    #[arg(long, value_parser = ["moves", "sgf", "psq", "lib", "rec", "pos", "sav", "rif", "svg", "text"])]
    to: String,
    #[command(flatten)]
    hints: Hints,
    /// Which game of a file that holds several, from 1 [default: all for SGF output, else the first]
    #[arg(long)]
    game: Option<usize>,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let wanted = args.game.or((args.to != "sgf").then_some(1));
    let mut output = BufWriter::new(io::stdout());
    let mut written = Ok(());
    let take = |number, record: Record| {
        if wanted.is_none_or(|wanted| wanted == number) && written.is_ok() {
            note_violation(number, &record);
            written = output.write_all(&convert(&record, &args.to)?);
        }
        Ok(())
    };
    let count = args.hints.open(&args.file).and_then(|games| for_each_game(games, take));
    let count = count.with_context(|| args.file.display().to_string())?;
    ensure!(
        wanted.is_none_or(|wanted| (1..=count).contains(&wanted)),
        "--game must be from 1 to {count}"
    );
    if args.game.is_none() && wanted.is_some() && count > 1 {
        note(format!("converting the first of {count} games; choose another with --game"));
    }
    Ok(written.and_then(|()| output.flush())?)
}

fn note_violation(number: usize, record: &Record) {
    if let Some(violation) = record.first_violation() {
        let is_main = record.main_line().any(|id| id == violation.node);
        let line = if is_main { "" } else { "a variation of " };
        note(format!("{line}game {number} breaks the rules at {violation}"));
    }
}

fn convert(record: &Record, to: &str) -> Result<Vec<u8>> {
    let end = record.end_of_line(NodeId::ROOT);
    Ok(match to {
        "svg" => record.svg_diagram(end).into_bytes(),
        "text" => record.text_diagram(end).into_bytes(),
        format => {
            let written = record.write(format.parse()?)?;
            written.omissions().iter().for_each(|part| note(format!("{format} drops {part}")));
            written.into_bytes()
        }
    })
}
