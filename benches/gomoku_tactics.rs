//! How many of the forced wins in `data/tactics.tsv` the solver proves, and how fast.
//!
//! `cargo bench --bench gomoku_tactics -- --ms 1000`

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use clap::Parser;
use gomoku_core::{Game, Rules, Solver, Verdict, WinBy, parse_moves};

/// Runs the solver on every row of data/tactics.tsv.
#[derive(Parser)]
#[command(name = "gomoku_tactics", ignore_errors = true)]
struct Args {
    /// The time for each position
    #[arg(long, default_value_t = 1000)]
    ms: u64,
    /// A number of nodes for each position, in place of the time
    #[arg(long)]
    nodes: Option<u64>,
    /// Only the rows of this kind: vcf, vct or other
    #[arg(long)]
    kind: Option<String>,
    /// Allow quiet moves
    #[arg(long)]
    quiet_moves: bool,
    /// Print each row's line number, rule, kind, verdict, plies, nodes and microseconds
    #[arg(long)]
    rows: bool,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut text = String::new();
    let mut kinds = BTreeMap::<_, (usize, Vec<Duration>, Vec<u64>)>::new();
    let mut longest_step = Duration::ZERO;
    for (number, row) in (1..).zip(include_str!("../data/tactics.tsv").lines()).skip(1) {
        let [rule, size, moves, kind, .., vcf_plies] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            bail!("line {number} lacks a column");
        };
        if args.kind.as_ref().is_some_and(|wanted| wanted != kind) {
            continue;
        }
        let game =
            Game::from_moves(Rules::new(rule.parse()?, size.parse()?)?, parse_moves(moves)?)?;

        let clock = Instant::now();
        let by = if args.quiet_moves { WinBy::AnyMoves } else { WinBy::Threats };
        let mut solver = Solver::new(&game, by)?;
        solver = solver.with_nodes(args.nodes.unwrap_or(u64::MAX));
        let mut before = Duration::ZERO;
        let verdict = solver.run_until(|| {
            let now = clock.elapsed();
            longest_step = longest_step.max(now - std::mem::replace(&mut before, now));
            args.nodes.is_none() && now >= Duration::from_millis(args.ms)
        });
        let time = clock.elapsed();

        let (all, times, nodes) = kinds.entry(kind).or_default();
        *all += 1;
        let (word, plies) = match &verdict {
            Verdict::Win(proof) => {
                let shortest = kind != "vcf" || proof.plies() <= vcf_plies.parse::<u32>()?;
                ensure!(shortest, "line {number}: {} plies, not {vcf_plies}", proof.plies());
                times.push(time);
                nodes.push(solver.nodes());
                (if solver.is_shortest() { "shortest" } else { "win" }, proof.plies())
            }
            Verdict::NoWin => ("none", 0),
            Verdict::Unknown => ("unknown", 0),
        };
        if args.rows {
            let (nodes, micros) = (solver.nodes(), time.as_micros());
            text += &format!("{number}\t{rule}\t{kind}\t{word}\t{plies}\t{nodes}\t{micros}\n");
        }
    }
    for (kind, (all, times, nodes)) in kinds {
        let (proved, time, nodes) = (times.len(), median(times), median(nodes));
        text += &format!("{kind}: {proved} of {all} proved; median {time:.2?}, {nodes} nodes\n");
    }
    text += &format!("longest step: {longest_step:.1?}\n");
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn median<T: Ord + Copy + Default>(mut values: Vec<T>) -> T {
    values.sort_unstable();
    values.get(values.len() / 2).copied().unwrap_or_default()
}
