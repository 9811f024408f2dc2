//! An opening explorer: what the games of a database played in a position, and how it scored.
//!
//! `cargo run --release --example explorer -- renjunet.rif.gz h8 i9 --player Ando --from 2010`

#[path = "support/records.rs"]
mod records;
mod support;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use gomoku_core::{Database, Date, Filter, Game, Record, Rules, parse_moves};
use records::{Hints, for_each_game};

const GAMES_LISTED: usize = 5;

/// Lists the moves that were played in a position, up to symmetry, with their results.
#[derive(Parser)]
#[command(name = "explorer")]
struct Args {
    /// A file of games, in any format that is read; - for standard input
    file: PathBuf,
    /// The position, as a move list [default: the empty board]
    moves: Vec<String>,
    /// Count only the games of a player whose name contains this
    #[arg(long)]
    player: Option<String>,
    /// Count only the games of an event whose name contains this
    #[arg(long)]
    event: Option<String>,
    /// Count only the games from this year, month or day on
    #[arg(long, value_name = "DATE")]
    from: Option<Date>,
    #[command(flatten)]
    hints: Hints,
}

impl Args {
    fn filter(&self) -> Filter {
        let filter =
            self.player.iter().fold(Filter::default(), |filter, name| filter.with_player(name));
        let filter = self.event.iter().fold(filter, |filter, name| filter.with_event(name));
        self.from.into_iter().fold(filter, Filter::with_date_from)
    }
}

fn main() -> ExitCode {
    support::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<()> {
    let mut database = Database::new();
    let mut first_rules = None;
    let add = |_, record: Record| {
        first_rules.get_or_insert(record.rules());
        database.add(&record)?;
        Ok(())
    };
    let loaded = args.hints.open(&args.file).and_then(|games| for_each_game(games, add));
    loaded.with_context(|| args.file.display().to_string())?;

    let rules = first_rules.unwrap_or(Rules::renju());
    let position = Game::from_moves(rules, parse_moves(&args.moves.join(" "))?)?;
    let mover = position.to_move();
    let filter = args.filter();
    let games = database.games_at(&position, &filter);

    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{} of {} games reach this position. {mover} played:",
        games.len(),
        database.len()
    )?;
    for mv in database.continuations(&position, &filter) {
        let score = mv.score(mover).map_or("?".into(), |score| format!("{:.0}%", 100.0 * score));
        let results =
            format!("Black {}, White {}, drawn {}", mv.black_wins, mv.white_wins, mv.draws);
        writeln!(out, "{:>5} {:>7} games {score:>5}   {results}", mv.played.to_string(), mv.games)?;
    }
    for record in games.iter().rev().take(GAMES_LISTED).filter_map(|&id| database.record(id)) {
        let info = record.info();
        let line = format!("{} – {}, {} {}", info.black, info.white, info.event, info.date);
        writeln!(out, "{}", line.replace(char::is_control, " "))?;
    }
    Ok(())
}
