//! Converts a gomoku or renju record to another format, or draws it.
//!
//! `cargo run --example convert -- game.psq --to sgf > game.sgf`

mod support;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use gomoku_core::{NodeId, ReadOptions, Record, Rule};

/// Writes a record to standard output. What is assumed or dropped goes to standard error.
#[derive(Parser)]
#[command(name = "convert")]
struct Args {
    /// A move list, SGF, .psq, .rec, .lib, .pos, .sav or RIF XML file; - for standard input
    file: PathBuf,
    /// The format to write: `moves` is the main line, and `svg` and `text` draw its last position
    #[arg(long, value_parser = ["moves", "sgf", "psq", "lib", "rec", "pos", "sav", "rif", "svg", "text"])]
    to: String,
    /// The board's size, where the file leaves it out
    #[arg(long)]
    size: Option<u8>,
    /// The rule, where the file leaves it out: freestyle, standard, renju, caro or caro-overline
    #[arg(long)]
    rule: Option<Rule>,
    /// Which game of a file that holds several, from 1 [default: all for SGF output, else the first]
    #[arg(long)]
    game: Option<usize>,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let options = ReadOptions::default().with_size(args.size).with_rule(args.rule);
    let read = || anyhow::Ok(Record::read(&load(&args.file)?, options)?);
    let reading = read().with_context(|| args.file.display().to_string())?;
    reading.warnings().iter().for_each(note);

    let count = reading.records().len();
    let games = match args.game {
        Some(game) => game..=game,
        None if args.to == "sgf" || count == 1 => 1..=count,
        None => {
            note(format!("converting the first of {count} games; choose another with --game"));
            1..=1
        }
    };
    let mut output = Vec::new();
    for game in games {
        let record = game.checked_sub(1).and_then(|index| reading.records().get(index));
        let record = record.with_context(|| format!("--game must be from 1 to {count}"))?;
        if let Some(violation) = record.first_violation() {
            let line = if record.main_line().any(|id| id == violation.node) {
                ""
            } else {
                "a variation of "
            };
            note(format!("{line}game {game} breaks the rules at {violation}"));
        }
        output.extend(convert(record, &args.to)?);
    }
    io::stdout().write_all(&output)?;
    Ok(io::stdout().flush()?)
}

/// Tells the user something, if anyone is reading standard error.
fn note(text: impl Display) {
    _ = writeln!(io::stderr(), "note: {text}");
}

/// Reads no more than it takes to see that a file is too large.
fn load(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(Record::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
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
