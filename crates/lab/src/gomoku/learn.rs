//! The whole loop: self-play, training, quantisation, a gating match, and again.
//!
//! Each generation has a folder with its shards, its network and, written last, its summary. A run
//! that was cut goes on at the first file that is missing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use gomoku_core::unstable::Trainer;
use serde::{Deserialize, Serialize};

use super::player::Player;
use super::train::{self, Schedule, Start};
use super::{duel, network, say, selfplay, write};
use crate::matches::stats;
use crate::plot::Plot;

const VERSION: u32 = 1;

/// Improves a network by self-play, generation after generation.
#[derive(clap::Args)]
pub struct Args {
    /// The run's folder; the same command again resumes it. The result is `best.net`
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Stop after this generation
    #[arg(long, default_value_t = 10)]
    generations: u32,
    /// Shards of 50 games in each generation
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    shards: u32,
    /// The size of each move's search
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
    /// Train on the games of this many generations
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Pairs of games in the match that a new network must not lose
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    gate: u32,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    schedule: Schedule,
    /// Another seed gives another run
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

#[derive(Serialize, Deserialize)]
struct Summary {
    version: u32,
    value_loss: f64,
    policy_loss: f64,
    /// Against the best network before it.
    score: f64,
}

impl Summary {
    fn read(path: &Path) -> Result<Self> {
        let summary: Self = serde_json::from_slice(&super::read(path)?)
            .with_context(|| format!("cannot use {}", path.display()))?;
        ensure!(
            summary.version == VERSION,
            "{} has the unknown format version {}",
            path.display(),
            summary.version
        );
        Ok(summary)
    }

    fn passed(&self) -> bool {
        self.score >= 0.5
    }
}

impl Args {
    fn folder(&self, generation: u32) -> PathBuf {
        self.out.join(format!("generation-{generation}"))
    }

    fn network(&self, generation: u32) -> PathBuf {
        self.out.join(format!("generation-{generation}.net"))
    }

    /// Plays, trains and gates one generation.
    fn advance(&self, generation: u32, best: u32) -> Result<Summary> {
        let seed = u64::from(self.seed) << 32 | u64::from(generation);
        let champion = Player::new(network(Some(&self.network(best)))?, self.nodes);
        selfplay::play_shards(&champion, &self.folder(generation), seed, 0..self.shards.into())?;

        let mut trainer = Trainer::resume(&*network(Some(&self.network(generation - 1)))?);
        let window: Vec<_> =
            (1..=generation).rev().take(self.window as usize).map(|g| self.folder(g)).collect();
        let losses = train::train(&mut trainer, &window, &self.schedule, seed)?;
        let challenger = Player::new(Arc::new(trainer.network()), self.nodes);
        write(&self.network(generation), &challenger.network.to_bytes())?;

        let pairs = duel::duel([&challenger, &champion], selfplay::any_rules, self.gate, seed)?;
        let score = pairs.score();
        say(format!(
            "generation {generation}: {losses}; {:.1}% against generation {best}",
            100.0 * score
        ));
        let (value_loss, policy_loss) = (losses.held_out.value(), losses.held_out.policy());
        Ok(Summary { version: VERSION, value_loss, policy_loss, score })
    }
}

pub fn run(args: &Args) -> Result<()> {
    std::fs::create_dir_all(&args.out)
        .with_context(|| format!("cannot create {}", args.out.display()))?;
    if !args.network(0).exists() {
        write(&args.network(0), &args.start.trainer(args.seed.into())?.network().to_bytes())?;
    }
    let mut best = 0;
    let mut summaries = Vec::new();
    for generation in 1..=args.generations {
        let path = args.folder(generation).join("summary.json");
        if !path.exists() {
            write(&path, &serde_json::to_vec(&args.advance(generation, best)?)?)?;
        }
        let summary = Summary::read(&path)?;
        if summary.passed() {
            best = generation;
        }
        write(&args.out.join("best.net"), &super::read(&args.network(best))?)?;
        summaries.push(summary);
        plot(&args.out, &summaries)?;
    }
    say(format!("the best network is generation {best}: {}", args.out.join("best.net").display()));
    Ok(())
}

fn plot(folder: &Path, summaries: &[Summary]) -> Result<()> {
    let line = |y: &mut dyn FnMut(&Summary) -> f64| -> Vec<_> {
        (1..).map(f64::from).zip(summaries.iter().map(y)).collect()
    };
    let mut best = 0.0;
    let mut elo = |summary: &Summary| {
        let elo = best + stats::elo(summary.score.clamp(0.01, 0.99));
        best = elo.max(best);
        elo
    };
    let losses = vec![
        ("policy", line(&mut |summary| summary.policy_loss)),
        ("value × 10", line(&mut |summary| 10.0 * summary.value_loss)),
    ];
    for (name, title, y_label, lines) in [
        ("loss.svg", "Loss on games kept out of training", "nats", losses),
        ("elo.svg", "Gains in the gating matches, summed", "Elo", vec![("Elo", line(&mut elo))]),
    ] {
        let plot = Plot { title, x_label: "generation", y_label, lines };
        write(&folder.join(name), plot.to_svg()?.as_bytes())?;
    }
    Ok(())
}
