//! Gomoku or renju in a terminal, against the engine or a friend.
//!
//! `cargo run --release --example terminal_gomoku -- --rule standard --opening swap2`

mod support;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::Parser;
use gomoku_core::{
    Action, Engine, FoulPolicy, Game, Level, Limits, OpeningRule, OpeningStep, PlayError, Player,
    Rule, Rules, format_moves,
};

const HELP: &str = "Type a point such as h8, or: pass, undo, hint, resign, quit.";
const MAX_LINE: u64 = 1000;

/// Plays gomoku or renju in the terminal. X is Black and O is White.
#[derive(Parser)]
#[command(name = "terminal_gomoku", after_help = HELP)]
struct Args {
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, default_value = "renju")]
    rule: Rule,
    /// The board's size, from 5 to 26
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// pro, long-pro, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10
    #[arg(long)]
    opening: Option<OpeningRule>,
    /// The engine's strength, from 1
    #[arg(long, default_value = "3")]
    level: Level,
    /// Let the engine begin
    #[arg(long)]
    second: bool,
    /// Two people play, and the engine does not
    #[arg(long, conflicts_with = "second")]
    two_players: bool,
    /// Fixes the engine's choices [default: different each time]
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let rules = Rules::new(args.rule, args.size)?.with_foul_policy(FoulPolicy::Refused);
    let mut game =
        args.opening.map_or(Ok(Game::new(rules)), |opening| Game::with_opening(rules, opening))?;
    let computer =
        (!args.two_players).then_some(if args.second { Player::First } else { Player::Second });
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let (mut engine, mut out) = (Engine::new(), io::stdout());
    writeln!(out, "{HELP}")?;

    while game.outcome().is_none() {
        if Some(game.player()) == computer {
            let action = engine.decide(&game, Limits::level(args.level, seed), seed)?;
            writeln!(out, "Engine: {action}")?;
            game.act(action)?;
            continue;
        }
        write!(out, "\n{}\n{}> ", game.board(), prompt(&game))?;
        out.flush()?;
        let Some(line) = read_line()? else { return Ok(writeln!(out)?) };
        match line.as_str() {
            "quit" | "exit" => return Ok(()),
            "" | "help" => writeln!(out, "{HELP}")?,
            "hint" => writeln!(out, "Try {}", engine.decide(&game, Limits::nodes(100_000), seed)?)?,
            "undo" => while game.undo() && Some(game.player()) == computer {},
            "resign" => game.resign(game.colour_of(game.player()))?,
            text => {
                if let Err(refusal) = answer(&mut game, text) {
                    writeln!(out, "{refusal}")?;
                }
            }
        }
    }
    let outcome = game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default();
    Ok(writeln!(out, "\n{}\n{outcome}\n{}", game.board(), format_moves(game.moves()))?)
}

fn prompt(game: &Game) -> String {
    let side = game.colour_of(game.player());
    let list = |points: Vec<_>| points.iter().map(|point| format!(" {point}")).collect::<String>();
    let fouls: Vec<_> = game.fouls().into_iter().map(|(point, _)| point).collect();
    match game.opening_step() {
        Some(step @ OpeningStep::Place(_)) => format!("{side}, {step} for {}", game.to_move()),
        Some(step) if game.offers().is_empty() => format!("{side}, {step}"),
        Some(step) => format!("{side}, {step}; offered:{}", list(game.offers().to_vec())),
        None if fouls.is_empty() => side.to_string(),
        None => format!("{side} (forbidden to Black:{})", list(fouls)),
    }
}

/// Takes a bare number or point for a declaration or an offer, when that is what the opening asks for.
fn answer(game: &mut Game, text: &str) -> Result<()> {
    let action = match (game.opening_step(), text.parse(), text.parse()) {
        (Some(OpeningStep::Declare { .. }), Ok(count), _) => Action::Declare(count),
        (_, _, Ok(point)) => game.action_at(point),
        _ => text.parse()?,
    };
    match game.act(action) {
        Err(PlayError::Forbidden(point, _))
            if let Some(why) = game.explain(point, game.to_move()) =>
        {
            bail!("{why}")
        }
        result => Ok(result?),
    }
}

/// The next line in lower case, or `None` at the end of input.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    if io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line)? as u64 == MAX_LINE {
        bail!("a line of input must be shorter than {MAX_LINE} bytes");
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).trim().to_lowercase()))
}
