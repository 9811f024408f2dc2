//! The whole loop: self-play, training, quantisation, a gating match, and again.
//!
//! Each generation has a folder with its shards, its network and, written last, its summary. A run
//! that was cut goes on at the first file that is missing.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use arena::player::Player;
use arena::selfplay::any_rules;
use arena::stats;

use super::summary::Summary;
use super::train::{self, Losses, Schedule, Start};
use super::trainer::Trainer;
use super::weights::network;
use super::{duel, selfplay};
use crate::console::say;
use crate::files;
use crate::files::write;
use crate::plot::Plot;

/// Improves a network by self-play, generation after generation.
///
/// A resumed run must start from the same network. Other flags may change, and apply to the work
/// that is still to do.
#[derive(clap::Args)]
pub struct Args {
    /// The run's folder; the same command again resumes it. The result is `best.net`
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Stop after this generation
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    generations: u32,
    /// Shards of 50 games in each generation
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    shards: u32,
    /// The size of each move's search
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Train on the games of this many generations
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u32).range(1..))]
    window: u32,
    /// Pairs of games in the match that a new network must not lose
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    gate_pairs: u32,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    schedule: Schedule,
    /// Another seed gives another run
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

impl Args {
    fn folder(&self, generation: u32) -> PathBuf {
        self.out.join(format!("generation-{generation}"))
    }

    fn network(&self, generation: u32) -> PathBuf {
        self.out.join(format!("generation-{generation}.net"))
    }

    fn summary(&self, generation: u32) -> PathBuf {
        self.folder(generation).join("summary.json")
    }

    fn best(&self) -> PathBuf {
        self.out.join("best.net")
    }

    /// Begins a run, or checks that the folder holds this one. Returns its finished generations.
    fn resume(&self) -> Result<Vec<Summary>> {
        let first = self.network(0);
        if first.exists() {
            ensure!(
                self.start.matches(&network(Some(&first))?, self.seed.into())?,
                "this run began with another network; go on with --from {}, or choose another folder",
                first.display()
            );
        } else {
            ensure!(
                !self.best().exists(),
                "{} is from a run that cannot go on without {}; choose another folder",
                self.best().display(),
                first.display()
            );
            write(&first, &self.start.trainer(self.seed.into())?.network().to_bytes())?;
        }
        let paths = (1..).map(|generation| self.summary(generation));
        let paths = paths.take_while(|path| path.exists());
        let summaries = paths.map(|path| Summary::read(&path)).collect::<Result<Vec<_>>>()?;
        let next = summaries.len() as u32 + 1;
        ensure!(
            !self.network(next + 1).exists(),
            "{} is missing, and going on would overwrite the later generations",
            self.summary(next).display()
        );
        Ok(summaries)
    }

    /// Writes the plots and `best.net`, and returns the generation that it comes from.
    fn publish(&self, summaries: &[Summary]) -> Result<u32> {
        let best = summaries.iter().rposition(Summary::passed).map_or(0, |index| index as u32 + 1);
        write(&self.best(), &network(Some(&self.network(best)))?.to_bytes())?;
        plot(&self.out, summaries)?;
        Ok(best)
    }

    /// Plays, trains, gates and saves one generation.
    fn advance(&self, generation: u32, best: u32) -> Result<(Summary, Losses)> {
        let seed = u64::from(self.seed) << 32 | u64::from(generation);
        let champion = Player::new(network(Some(&self.network(best)))?, self.nodes);
        selfplay::play_shards(&champion, &self.folder(generation), seed, 0..self.shards.into())?;

        let mut trainer = Trainer::resume(&network(Some(&self.network(generation - 1)))?);
        let window: Vec<_> =
            (1..=generation).rev().take(self.window as usize).map(|g| self.folder(g)).collect();
        let losses = train::train(&mut trainer, &window, &self.schedule, seed)?;
        let challenger = Player::new(trainer.network(), self.nodes);
        write(&self.network(generation), &challenger.network.to_bytes())?;

        let pairs = duel::duel([&challenger, &champion], any_rules, self.gate_pairs, seed)?;
        let summary =
            Summary::new(losses.held_out.value(), losses.held_out.policy(), pairs.score());
        write(&self.summary(generation), &summary.to_bytes()?)?;
        Ok((summary, losses))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let _lock = files::claim(&args.out)?;
    let mut summaries = args.resume()?;
    // This also finds out, before any game is played, whether the folder takes a network.
    let mut best = args.publish(&summaries)?;
    for generation in summaries.len() as u32 + 1..=args.generations {
        let (summary, losses) = args.advance(generation, best)?;
        let gate = format!("{:.1}% against generation {best}", 100.0 * summary.score);
        summaries.push(summary);
        best = args.publish(&summaries)?;
        say(format!("generation {generation}: {losses}; {gate}"));
    }
    say(format!("the best network is generation {best}: {}", args.best().display()));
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
