//! `lab gomoku openings`.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use arena::openings::balanced;
use arena::seeds::random;
use gomoku_core::{Engine, Rule, Rules, format_moves};
use rayon::prelude::*;

use crate::console::{progress, say};
use crate::matches::openings::MAX_OPENINGS;

/// Openings that are made at once, and then printed.
const BATCH: u64 = 256;
/// After this many repeats in a row, the board is taken to have no more openings.
const MOST_REPEATS: u32 = 1000;
/// How far from a half the winning chance of a printed opening may be.
const TOLERANCE: f32 = 0.07;
const ENGINE_BYTES: usize = 2 << 20;

/// Prints balanced openings, one move list a line.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// How many openings
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_OPENINGS as i64))]
    count: u32,
    /// The size of the search that judges an opening
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Another seed gives other openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The rule and size, as flags.
#[derive(clap::Args)]
pub struct Board {
    /// The rule that decides the games
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
}

impl Board {
    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.rule, self.size)?)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let count = u64::from(args.count);
    let bar = progress("openings", count);
    let make = |engine: &mut Engine, number| {
        engine.clear();
        balanced(rules, engine, args.nodes, TOLERANCE, &mut random(&[args.seed, number]))
    };
    let mut seen = HashSet::new();
    let mut made = 0;
    let mut repeats = 0;
    while bar.position() < count {
        let numbers = made..made + BATCH.min(count - bar.position());
        made = numbers.end;
        let games: Vec<_> =
            numbers.into_par_iter().map_init(|| Engine::with_memory(ENGINE_BYTES), make).collect();
        for game in games {
            repeats += 1;
            if seen.insert(game.canonical_key()) {
                bar.suspend(|| say(format_moves(game.moves())));
                bar.inc(1);
                repeats = 0;
            }
        }
        ensure!(repeats < MOST_REPEATS, "found only {} different openings", seen.len());
    }
    bar.finish_and_clear();
    Ok(())
}
