//! `lab 2048 train`.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use board2048::unstable::{Horizon, Model, NeuralModel, Recipe, Shape, TupleModel};
use board2048::{Ai, Network, Rules, Scorecard, Tile};
use rayon::prelude::*;

use super::arguments::{read_network, up_to};
use super::checkpoint::Point;
use super::folder::Folder;
use super::learning::{Course, SLICE};
use crate::console::{progress, say};

const TUPLES: &str = "012345,456789,012456,45689a";

/// Trains a network by playing. The same command again goes on from the last checkpoint.
#[derive(clap::Args)]
pub struct Args {
    /// Where to keep `checkpoint`, `weights.net` and `curve.svg`
    folder: PathBuf,
    /// Stop when the run has played this many million moves in all
    #[arg(long, value_name = "MILLIONS", default_value_t = 1000.0, value_parser = up_to::<100_000_000>)]
    million_moves: f64,
    /// Million moves between checkpoints
    #[arg(long, value_name = "MILLIONS", default_value_t = 100.0, value_parser = up_to::<100_000_000>)]
    every: f64,
    /// Games without search that measure each checkpoint
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Start a new run from this weight file
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fixes the games; on one thread, or for a neural network, the weights too
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How finely the weights are written; fewer bits make a smaller file
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(4..=20))]
    bits: u8,
    #[command(flatten, next_help_heading = "The network of a new run")]
    shape: ShapeArgs,
    #[command(flatten, next_help_heading = "Learning")]
    recipe: RecipeArgs,
}

#[derive(clap::Args)]
struct ShapeArgs {
    /// A neural network of 128, 256, 384 or 512 channels, as the built-in one is, in place of tuples
    #[arg(long, conflicts_with_all = ["tuples", "exact", "symbols"])]
    channels: Option<usize>,
    /// One to eight tuples of up to six cells, 0 to f [default: 012345,456789,012456,45689a]
    #[arg(long)]
    tuples: Option<String>,
    /// The largest tile that has a symbol of its own; larger ones go by rank [default: 128]
    #[arg(long, value_name = "TILE")]
    exact: Option<Tile>,
    /// Symbols for a cell, the empty one included, up to 16 [default: 12]
    #[arg(long)]
    symbols: Option<u8>,
}

impl ShapeArgs {
    /// Whether all that was asked for holds of `model`.
    fn describe(&self, model: &Model) -> Result<bool> {
        let wants_tuples = self.tuples.is_some() || self.exact.is_some() || self.symbols.is_some();
        Ok(match model {
            Model::Tuples(model) if wants_tuples => *model.shape() == self.shape()?,
            Model::Tuples(_) => self.channels.is_none(),
            Model::Neural(model) => {
                !wants_tuples && self.channels.is_none_or(|channels| channels == model.channels())
            }
        })
    }

    fn new_model(&self, seed: u64) -> Result<Model> {
        Ok(match self.channels {
            Some(channels) => Model::Neural(Box::new(NeuralModel::new(channels, seed)?)),
            None => Model::Tuples(TupleModel::new(self.shape()?)),
        })
    }

    fn shape(&self) -> Result<Shape> {
        let cell = |digit: char| {
            let cell = digit.to_digit(16).map(|cell| cell as u8);
            cell.with_context(|| format!("{digit:?} in --tuples is not a cell from 0 to f"))
        };
        let tuples = self.tuples.as_deref().unwrap_or(TUPLES).split(',');
        let tuples =
            tuples.map(|tuple| tuple.chars().map(cell).collect()).collect::<Result<_>>()?;
        let exact = self.exact.unwrap_or(Shape::USUAL_EXACT);
        let symbols = self.symbols.unwrap_or(Shape::USUAL_SYMBOLS);
        Shape::new(tuples, exact.exponent(), symbols).context("no such network")
    }
}

#[derive(clap::Args)]
struct RecipeArgs {
    /// How fast to learn; for tuples, the share of an error that one update removes [default: 1; with --td or --from, 0.1]
    #[arg(long, value_parser = up_to::<1>)]
    rate: Option<f64>,
    /// The rate falls evenly from the run's first move to this at its last [default: it does not fall]
    #[arg(long, value_name = "RATE", value_parser = up_to::<1>)]
    final_rate: Option<f64>,
    /// The moves over which a neural network judges survival [default: as before; for a new one, 500]
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u16).range(1..))]
    horizon: Option<u16>,
    /// The λ of TD(λ)
    #[arg(long, default_value_t = Recipe::FRESH.lambda.into(), value_parser = up_to::<1>)]
    lambda: f64,
    /// Plain TD, without temporal coherence (TC), which only tuples have
    #[arg(long)]
    td: bool,
    /// Times that a lost game is taken up again
    #[arg(long, default_value_t = Recipe::FRESH.lives)]
    lives: u32,
    /// The most moves before its end that it is taken up at
    #[arg(long, value_name = "MOVES", default_value_t = Recipe::FRESH.rewind)]
    rewind: u32,
    /// Mean moves between promotions of a large tile, which skip to crowded boards; 0 for none
    #[arg(long, value_name = "MOVES", default_value_t = Recipe::FRESH.promotion)]
    promotion: u32,
}

impl Args {
    fn course(&self) -> Course {
        let RecipeArgs { rate, final_rate, lambda, td, lives, rewind, promotion, .. } = self.recipe;
        let usual =
            if td || self.from.is_some() { Recipe::GENTLE_RATE } else { Recipe::FRESH.rate };
        let rate = rate.map_or(usual, |rate| rate as f32);
        Course {
            recipe: Recipe {
                rate,
                lambda: lambda as f32,
                coherence: !td,
                lives,
                rewind,
                promotion,
            },
            final_rate: final_rate.map_or(rate, |rate| rate as f32),
            moves: (self.million_moves * 1e6) as u64,
            seed: self.seed,
        }
    }

    /// The run in `folder`, or a new one.
    fn model(&self, folder: &Folder) -> Result<(Model, Vec<Point>)> {
        let from = self.from.as_ref().and_then(|path| path.canonicalize().ok());
        let would_lose_weights = folder.weights().canonicalize().is_ok_and(|own| Some(own) != from);
        let (mut model, curve) = match (folder.resume()?, &self.from) {
            (Some(resumed), None) => resumed,
            (Some(resumed), Some(path)) => {
                say(format!("The folder has a checkpoint, so {} is not read.", path.display()));
                resumed
            }
            (None, _) if would_lose_weights => bail!(
                "{} has no checkpoint beside it; go on from it with --from, or choose another folder",
                folder.weights().display()
            ),
            (None, Some(path)) => (Model::from_network(&read_network(path)?), Vec::new()),
            (None, None) => (self.shape.new_model(self.seed)?, Vec::new()),
        };
        ensure!(
            self.shape.describe(&model)?,
            "--channels, --tuples, --exact and --symbols describe another network than the one to go on from"
        );
        match (&mut model, self.recipe.horizon.and_then(Horizon::new)) {
            (Model::Neural(model), Some(horizon)) => model.set_horizon(horizon),
            (Model::Tuples(_), Some(_)) => {
                bail!("--horizon is for a neural network, and this has tuples")
            }
            (_, None) => {}
        }
        Ok((model, curve))
    }

    fn measure(&self, network: &Network) -> Result<Scorecard> {
        let ai = Ai::without_network().with_network(network.clone()).with_effort(0);
        let play =
            |seed: u32| Scorecard::play(Rules::default(), [seed.into()], |board| ai.choose(board));
        let cards: Result<Vec<_>, _> = (0..self.games).into_par_iter().map(play).collect();
        Ok(cards?.into_iter().sum())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let course = args.course();
    let total = course.moves;
    let every = ((args.every * 1e6) as u64).max(SLICE);
    let folder = Folder::open(&args.folder)?;
    let (mut model, mut curve) = args.model(&folder)?;
    let mut now = curve.last().copied().unwrap_or_default();
    if now.moves > 0 {
        say(format!("Going on from {:.1} million moves.", now.moves as f64 / 1e6));
    }
    if now.moves < total {
        folder.check_room(&model, &curve)?;
    }
    let bar = progress("moves", total).with_position(now.moves);
    bar.reset_eta();

    let mut size = None;
    while now.moves < total {
        let start = Instant::now();
        let moves =
            course.learn(&mut model, now.moves..total.min((now.moves / every + 1) * every), &bar);
        let seconds = now.seconds + start.elapsed().as_secs_f64();
        let network = model.network(args.bits);
        let card = args.measure(&network)?;
        now = Point { seconds, moves, score: card.mean_score() };
        curve.push(now);
        folder.save_checkpoint(&model, &curve)?;
        size = Some(folder.save_results(&network, &curve)?);
        let margin =
            card.score_margin().map(|margin| format!(" ± {margin:.0}")).unwrap_or_default();
        let millions = now.moves as f64 / 1e6;
        let score = now.score;
        bar.suspend(|| say(format!("{millions:9.1} M moves {seconds:8.1} s   {score:.0}{margin}")));
    }
    bar.finish_and_clear();
    // With nothing left to learn, the weights are written again, perhaps with other bits.
    let size = size.map_or_else(|| folder.save_results(&model.network(args.bits), &curve), Ok)?;
    say(format!("{} has {size} bytes.", folder.weights().display()));
    Ok(())
}
