//! Fits a network to self-play games.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use arena::seeds::random;
use gomoku_core::Network;
use gomoku_core::unstable::Dimensions;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::shard;
use super::trainer::{Example, Loss, Trainer, widen};
use crate::console::{progress, say};

const BATCH: usize = 512;
/// One slice each of this many games is shuffled together.
const POOL: usize = 2048;
/// One game in this many is kept out of training, to measure the loss on.
const HELD_OUT: usize = 40;
/// The rate rises over this many steps, since Adam's first steps are large while it has no measure
/// of the gradients.
const WARM_UP_STEPS: f32 = 300.0;

/// Trains a network on folders of self-play shards.
#[derive(clap::Args)]
pub struct Args {
    /// Folders of shards
    #[arg(required = true, value_name = "FOLDER")]
    data: Vec<PathBuf>,
    /// Where to write the network
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    schedule: Schedule,
    /// Seeds the order of the examples, and random weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The weights that training starts from.
#[derive(clap::Args)]
pub struct Start {
    /// The network to go on from [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Start from random weights instead
    #[arg(long, conflicts_with = "from")]
    fresh: bool,
    /// The channels in plain, near and line blocks, and the units of the two hidden layers, in
    /// multiples of 32. Without --fresh, the network that training goes on from is widened to them
    /// [default: those of that network, or of the shipped one]
    #[arg(long, value_name = "P,N,L,H1,H2", value_parser = dimensions)]
    widths: Option<Dimensions>,
}

fn dimensions(text: &str) -> Result<Dimensions> {
    let widths = text.split(',').map(|width| width.trim().parse::<u16>());
    let widths: Vec<u16> = widths.collect::<Result<_, _>>()?;
    let widths = widths.try_into().ok().context("expected five numbers, such as 0,32,32,64,32")?;
    Dimensions::new(widths).context(
        "expected multiples of 32, with 32 to 256 channels in all, 32 to 256 units in the first \
         hidden layer and up to 256 in the second",
    )
}

impl Start {
    /// Whether a run that began with `first` began as these flags ask.
    pub fn matches(&self, first: &Network, seed: u64) -> Result<bool> {
        let start = if self.fresh && self.widths.is_none() {
            if first.dimensions() == Dimensions::VERSION_1 {
                // The first release drew its random weights in another way, so its seed cannot be checked.
                return Ok(true);
            }
            // The default widths may have changed since.
            Trainer::random(first.dimensions(), seed)
        } else {
            self.trainer(seed)?
        };
        Ok(first.to_bytes() == start.network().to_bytes())
    }

    pub fn trainer(&self, seed: u64) -> Result<Trainer> {
        if self.fresh {
            let widths = self.widths.unwrap_or_else(|| Network::built_in().dimensions());
            return Ok(Trainer::random(widths, seed));
        }
        let network = super::weights::network(self.from.as_deref())?;
        let Some(widths) = self.widths else { return Ok(Trainer::resume(&network)) };
        let wider = widen(&network, widths, seed).with_context(|| {
            let present = network.dimensions().widths().map(|width| width.to_string()).join(",");
            format!("--widths cannot narrow a network of {present}; add --fresh to start a new one")
        })?;
        Ok(Trainer::resume(&wider))
    }
}

#[derive(clap::Args)]
pub struct Schedule {
    /// Passes over the games
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=1000))]
    epochs: u32,
    /// The highest learning rate; it falls evenly to zero
    #[arg(long, default_value_t = 0.003, value_parser = rate)]
    rate: f32,
    /// The factor on the weights' decay. Lower it to go on from a network that has seen more games
    /// than these, so that it forgets less
    #[arg(long, default_value_t = 1.0, value_parser = decay)]
    decay: f32,
}

fn decay(text: &str) -> Result<f32> {
    let factor = text.parse()?;
    ensure!((0.0..=10.0).contains(&factor), "expected a number from 0 to 10");
    Ok(factor)
}

fn rate(text: &str) -> Result<f32> {
    let rate = text.parse()?;
    ensure!(rate > 0.0 && rate <= 0.1, "expected a number above 0 and at most 0.1");
    Ok(rate)
}

/// The loss on the games of the last pass, and on games never trained on.
pub struct Losses {
    pub trained: Loss,
    pub held_out: Loss,
}

impl std::fmt::Display for Losses {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { trained, held_out } = self;
        write!(f, "value loss {:.4} (trained {:.4}), ", held_out.value(), trained.value())?;
        write!(f, "swing loss {:.3} (trained {:.3}), ", held_out.swings(), trained.swings())?;
        write!(f, "policy loss {:.3} (trained {:.3})", held_out.policy(), trained.policy())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut trainer = args.start.trainer(args.seed)?;
    crate::files::check_room(&args.out, trainer.network().to_bytes().len())?;
    let losses = train(&mut trainer, &args.data, &args.schedule, args.seed)?;
    crate::files::write(&args.out, &trainer.network().to_bytes())?;
    say(losses);
    Ok(())
}

pub fn train(
    trainer: &mut Trainer,
    folders: &[PathBuf],
    schedule: &Schedule,
    seed: u64,
) -> Result<Losses> {
    let mut games = Vec::new();
    let mut held_out = Vec::new();
    for folder in folders {
        for (index, game) in shard::read_all(folder)?.into_iter().enumerate() {
            if index % HELD_OUT == 0 { &mut held_out } else { &mut games }.push(game);
        }
    }
    ensure!(!games.is_empty(), "the folders hold no games to train on");

    trainer.set_decay(schedule.decay);
    let passes = schedule.epochs as usize * shard::SLICES;
    let total = games.len() as u64 * passes as u64;
    let bar = progress("training", total);
    let mut random = random(&[seed]);
    let mut losses = Losses { trained: Loss::default(), held_out: Loss::default() };
    let mut steps = 0_u32;
    for slice in (0..shard::SLICES).cycle().take(passes) {
        if slice == 0 {
            losses.trained = Loss::default();
        }
        games.shuffle(&mut random);
        for pool in games.chunks(POOL) {
            let mut examples: Vec<Example> = pool
                .par_iter()
                .flat_map_iter(|game| shard::examples_in_slice(game, slice))
                .collect();
            examples.shuffle(&mut random);
            for (index, batch) in examples.chunks(BATCH).enumerate() {
                let within = (index * BATCH * pool.len()) as f32 / examples.len() as f32;
                let left = 1.0 - (bar.position() as f32 + within) / total as f32;
                steps += 1;
                let warmth = (steps as f32 / WARM_UP_STEPS).min(1.0);
                trainer.step(batch, schedule.rate * left * warmth, &mut losses.trained);
            }
            bar.inc(pool.len() as u64);
            bar.set_message(format!(
                "value {:.4}, policy {:.3}",
                losses.trained.value(),
                losses.trained.policy()
            ));
        }
    }
    bar.finish_and_clear();
    held_out.iter().for_each(|game| trainer.test(&shard::examples(game), &mut losses.held_out));
    Ok(losses)
}
