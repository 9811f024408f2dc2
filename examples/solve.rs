//! Looks for a forced win, and prints it.
//!
//! `cargo run --release --example solve -- --rule renju --ms 1000 g7g10g8j8f7h9h7i7`

#[path = "support/records.rs"]
mod records;
mod support;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use gomoku_core::{
    Colour, Format, Game, NodeId, Record, Rule, Rules, Solver, Verdict, WinBy, format_moves,
    parse_moves,
};
use records::{Hints, for_each_game, note};

/// Looks for a forced win of the side to move. Prints `win` and the main line, `none` if there is
/// no win of that kind, or `unknown` if the time ran out.
#[derive(Parser)]
#[command(name = "solve")]
struct Args {
    /// The position as a move list, in which `pass` skips a turn; or a record's file, or - for
    /// standard input, whose main line leads to it. A list is freestyle on 15x15 unless told
    #[arg(required_unless_present_any = ["black", "white"])]
    position: Vec<String>,
    /// Black stones to set up, as a list of points
    #[arg(long, value_name = "POINTS")]
    black: Option<String>,
    /// White stones to set up
    #[arg(long, value_name = "POINTS")]
    white: Option<String>,
    /// Who moves after the set-up [default: Black, unless it has more stones]
    #[arg(long, value_name = "COLOUR")]
    to_move: Option<Colour>,
    #[command(flatten)]
    hints: Hints,
    /// The time allowed, in milliseconds
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// Look only for a win by fours
    #[arg(long)]
    fours: bool,
    /// Allow quiet moves too, which threaten no win by fours; give it some seconds
    #[arg(long, conflicts_with = "fours")]
    quiet_moves: bool,
    /// After a win, print the whole proof as SGF
    #[arg(long)]
    sgf: bool,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

impl Args {
    fn game(&self) -> Result<Game> {
        match &self.position[..] {
            [path] if path == "-" || Path::new(path).is_file() => {
                let has_set_up =
                    self.black.is_some() || self.white.is_some() || self.to_move.is_some();
                ensure!(
                    !has_set_up,
                    "a record has its own set-up, so --black, --white and --to-move do not apply"
                );
                self.game_in(Path::new(path)).context(path.clone())
            }
            words => self.game_after(&words.join(" ")),
        }
    }

    fn game_in(&self, path: &Path) -> Result<Game> {
        let mut first: Option<Record> = None;
        let count = for_each_game(self.hints.open(path)?, |_, record| {
            first.get_or_insert(record);
            Ok(())
        })?;
        if count > 1 {
            note(format!("solving the first of {count} games"));
        }
        let record = first.context("the file holds no game")?;
        Ok(record.game_at(record.end_of_line(NodeId::ROOT))?)
    }

    fn game_after(&self, moves: &str) -> Result<Game> {
        let rules =
            Rules::new(self.hints.rule.unwrap_or(Rule::Freestyle), self.hints.size.unwrap_or(15))?;
        let [black, white] =
            [&self.black, &self.white].map(|list| parse_moves(list.as_deref().unwrap_or_default()));
        let [black, white] = [black?, white?];
        let to_move = self.to_move.unwrap_or(if black.len() > white.len() {
            Colour::White
        } else {
            Colour::Black
        });
        let mut stones = Vec::new();
        for (list, colour) in [(black, Colour::Black), (white, Colour::White)] {
            for stone in list {
                stones.push((stone.point().context("a pass cannot be set up")?, colour));
            }
        }
        let mut game = Game::from_setup(rules, stones, to_move)?;
        for (number, played) in (1..).zip(parse_moves(moves)?) {
            game.act(played).with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }
}

/// The clock ends the search. But only a solver with a budget goes on to shorten its first win.
const AMPLE_NODES: u64 = 1 << 50;

fn run(args: Args) -> Result<()> {
    let game = args.game()?;
    let by = match args {
        Args { fours: true, .. } => WinBy::Fours,
        Args { quiet_moves: true, .. } => WinBy::AnyMoves,
        _ => WinBy::Threats,
    };

    let clock = Instant::now();
    let mut solver = Solver::new(&game, by)?.with_nodes(AMPLE_NODES);
    let verdict = solver.run_until(|| clock.elapsed() >= Duration::from_millis(args.ms));
    let length = if solver.is_shortest() { "; none of its kind is shorter" } else { "" };
    let effort = format!("{} nodes in {:.1?}{length}\n", solver.nodes(), clock.elapsed());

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
