//! Shows Black's forbidden points in a renju position, and explains each verdict.
//!
//! `cargo run --example fouls -- h8g6f6g5f7g4h7g3`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use gomoku_core::{Colour, Explanation, Game, Point, Rule, Rules, ShapeKind, parse_moves};

/// Explains every foul of a renju position, and every apparent double three that is legal.
#[derive(Parser)]
#[command(name = "fouls")]
struct Args {
    /// The position as a move list; `pass` skips a turn
    #[arg(default_value = "h8g6f6g5f7g4h7g3")]
    moves: Vec<String>,
    /// Explain only a black stone on this point
    #[arg(long)]
    at: Option<Point>,
    /// The board's size
    #[arg(long, default_value_t = 15)]
    size: u8,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let game =
        Game::from_moves(Rules::new(Rule::Renju, args.size)?, parse_moves(&args.moves.join(" "))?)?;
    let explain = |point| game.explain(point, Colour::Black);
    let verdicts: Vec<Explanation> = match args.at {
        Some(point) => vec![explain(point).with_context(|| format!("Black cannot play {point}"))?],
        None => {
            let vacant = game.board().points().filter(|&point| game.board().is_vacant(point));
            vacant.filter_map(explain).filter(is_notable).collect()
        }
    };

    let mut text = format!("{}\n", game.board());
    text.extend(game.outcome().map(|outcome| format!("\n{outcome}\n")));
    text.extend(verdicts.iter().map(|verdict| format!("\n{verdict}\n")));
    if verdicts.is_empty() {
        text += "\nNothing is forbidden to Black.\n";
    }
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn is_notable(verdict: &Explanation) -> bool {
    let threes =
        verdict.shapes().iter().filter(|shape| shape.kind() == ShapeKind::OpenThree).count();
    verdict.foul().is_some() || threes + verdict.false_threes().len() >= 2
}
