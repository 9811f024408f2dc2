//! How many forced wins the engine finds in a file of positions.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gomoku_core::{Game, Limits, Rules, parse_moves, unstable};

use super::player::Player;
use super::{progress, say};

/// Counts the positions of a file in which the engine reports a forced win.
#[derive(clap::Args)]
pub struct Args {
    /// Tab-separated, with a header line and the columns rule, size, moves and kind first
    #[arg(default_value = "data/tactics.tsv")]
    file: PathBuf,
    /// The time for each position
    #[arg(long, default_value_t = 1000)]
    ms: u32,
    /// A number of nodes for each position, in place of the time
    #[arg(long, conflicts_with = "ms")]
    nodes: Option<u64>,
    /// The network and the search's numbers: KEY=VALUE,... as for `duel`
    #[arg(long, default_value = "")]
    engine: Player,
}

fn position(line: &str) -> Result<(Game, &str)> {
    let [rule, size, moves, kind, ..] = line.split('\t').map(str::trim).collect::<Vec<_>>()[..]
    else {
        bail!("expected the columns rule, size, moves and kind, parted by tabs");
    };
    let rules = Rules::new(rule.parse()?, size.parse().context("the size is not a number")?)?;
    let game = Game::from_moves(rules, parse_moves(moves)?)?;
    ensure!(game.outcome().is_none(), "the game is over");
    Ok((game, kind))
}

pub fn run(args: &Args) -> Result<()> {
    let text = String::from_utf8(super::read(&args.file)?).context("the file is not UTF-8")?;
    let mut lines = (1..)
        .zip(text.trim_start_matches('\u{feff}').lines())
        .filter(|(_, line)| !line.trim().is_empty())
        .peekable();
    lines.next_if(|(_, line)| line.to_lowercase().starts_with("rule\t"));
    let rows = lines.map(|(number, line)| {
        Ok((number, position(line).with_context(|| format!("line {number}"))?))
    });
    let rows: Vec<_> = rows.collect::<Result<_>>()?;
    ensure!(!rows.is_empty(), "the file holds no position");

    let limits =
        args.nodes.map_or(Limits::time(Duration::from_millis(args.ms.into())), Limits::nodes);
    let bar = progress("tactics", rows.len() as u64);
    let mut kinds = BTreeMap::<_, (u32, u32)>::new();
    let (mut nodes, mut time, mut missed) = (0, Duration::ZERO, Vec::new());
    for (number, (game, kind)) in &rows {
        let mut engine =
            unstable::engine(32 << 20, args.engine.network.clone(), args.engine.tuning.clone());
        let clock = Instant::now();
        let mut search = engine.start(game, limits.clone())?;
        while !search.step(clock.elapsed()) && search.report().score().win_in().is_none() {}
        let report = search.report();
        (nodes, time) = (nodes + report.nodes(), time + clock.elapsed());
        let (found, all) = kinds.entry(kind).or_default();
        *all += 1;
        match report.score().win_in() {
            Some(_) => *found += 1,
            None => missed.push(number.to_string()),
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    kinds.iter().for_each(|(kind, (found, all))| say(format!("{kind}: {found} of {all}")));
    let speed = nodes as f64 / time.as_secs_f64();
    say(format!(
        "all: {} of {}; {nodes} nodes in {time:.1?}, {speed:.0} a second",
        rows.len() - missed.len(),
        rows.len()
    ));
    if !missed.is_empty() {
        say(format!("missed lines: {}", missed.join(" ")));
    }
    Ok(())
}
