//! 2048 in a terminal.
//!
//! `cargo run --example terminal_2048 -- --size 4x4`

mod support;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use anyhow::Result;
use board2048::{Ai, Direction, Game, Preset, Replay, Rules, Size};
use clap::Parser;

const HELP: &str = "Type keys and press Enter: w a s d move, u undoes, r redoes, h hints, q quits.";

/// Plays 2048.
#[derive(Parser)]
#[command(name = "terminal_2048", after_help = HELP)]
struct Args {
    /// Rows and columns, each from 2 to 8
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// How the game starts and spawns: original or one-in-eight
    #[arg(long, default_value_t = Preset::Original)]
    preset: Preset,
    /// Fixes every spawn [default: at random]
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    let game = Game::new(Rules::new(args.preset, args.size), seed);
    Ok(play(game, &mut io::stdin().lock(), &mut io::stdout())?)
}

fn play(mut game: Game, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HELP}")?;
    loop {
        let over = if game.is_over() { ". The game is over." } else { "" };
        writeln!(out, "\n{:#}\nScore {}{over}", game.board(), game.score())?;
        // A longer line is read in pieces.
        let mut line = Vec::new();
        input.take(4096).read_until(b'\n', &mut line)?;
        let keys = String::from_utf8_lossy(&line).to_lowercase();
        for key in keys.chars().take_while(|&key| key != 'q').filter(|key| !key.is_whitespace()) {
            press(&mut game, key).map_or(Ok(()), |message| writeln!(out, "{message}"))?;
        }
        if keys.is_empty() || keys.contains('q') {
            return writeln!(out, "\n{}", Replay::from(game));
        }
    }
}

/// Acts on a key, and returns what there is to say.
fn press(game: &mut Game, key: char) -> Option<String> {
    let direction = match key {
        'w' => Direction::Up,
        'a' => Direction::Left,
        's' => Direction::Down,
        'd' => Direction::Right,
        'u' => return game.undo().is_none().then(|| "Nothing to undo.".into()),
        'r' => return game.redo().is_none().then(|| "Nothing to redo.".into()),
        'h' => {
            let best = Ai::new().with_rules(game.rules()).choose(game.board());
            return best.map(|best| format!("Try {best}."));
        }
        _ => return Some(format!("{key:?} does nothing. {HELP}")),
    };
    match game.play(direction) {
        Ok(turn) => {
            turn.wins().then(|| format!("{}! You win, and may go on.", game.rules().target()))
        }
        Err(error) => Some(format!("Not played: {error}.")),
    }
}
