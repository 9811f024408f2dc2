//! `lab 2048 book`.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use board2048::Network;
use board2048::unstable::{Entry, Formation, Model, NeuralModel, Player, Recipe, Table};
use rayon::prelude::*;

use super::arguments::{read_network, up_to};
use crate::console::{progress, say};
use crate::files;

/// The players whose games show which formations matter. Threads beyond this have nothing to do.
const PLAYERS: u64 = 4;
/// Promotions bring them to crowded boards soon, and no lost game is taken up again.
const RECIPE: Recipe = Recipe { lives: 0, promotion: 3000, ..Recipe::FRESH };

/// Solves the crowded formations that a neural network's games most depend on, and gives it a book of
/// their best moves.
#[derive(clap::Args)]
pub struct Args {
    /// The weight file to write
    out: PathBuf,
    /// A weight file; any book that it has is replaced [default: the built-in network]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// How many formations to solve; each takes some seconds, and about 200 MB while it does
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u8).range(1..))]
    formations: u8,
    /// The most boards in the book; each takes about two bytes
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(..=20_000_000))]
    boards: u32,
    /// The million moves that are played to find the formations; each million takes about 25 MB
    #[arg(long, value_name = "MILLIONS", default_value_t = 20.0, value_parser = up_to::<200>)]
    million_moves: f64,
}

impl Args {
    fn formations(&self, model: &NeuralModel) -> Vec<Formation> {
        let moves = (self.million_moves * 1e6) as usize / PLAYERS as usize;
        let games = (0..PLAYERS).into_par_iter().map(|seed| {
            let (mut player, mut examples) = (Player::new(RECIPE, seed), Vec::new());
            player.play(model, moves, &mut examples);
            examples
        });
        let mut formations = Formation::census(games.collect::<Vec<_>>().into_iter().flatten());
        formations.truncate(self.formations.into());
        formations
    }

    /// As many of `entries` as the book has room for.
    fn worthiest(&self, mut entries: Vec<Entry>) -> Vec<Entry> {
        entries.sort_by(|first, second| second.worth.total_cmp(&first.worth));
        entries.truncate(self.boards as usize);
        entries.shrink_to_fit();
        entries
    }
}

pub fn run(args: &Args) -> Result<()> {
    let network = args.weights.as_deref().map_or_else(|| Ok(Network::built_in()), read_network)?;
    let Model::Neural(model) = Model::from_network(&network) else {
        bail!("a book is for a neural network, and this has tuples");
    };
    files::check_room(&args.out, network.to_bytes().len())?;
    let formations = args.formations(&model);
    ensure!(!formations.is_empty(), "its games reached no crowded board; try more --million-moves");

    let bar = progress("formations", formations.len() as u64);
    bar.tick();
    let solve = |formation| {
        let table = Table::solve(formation, &model);
        bar.suspend(|| say(format!("Solved {table}")));
        bar.inc(1);
        args.worthiest(table.entries(&model))
    };
    let join = |first: Vec<Entry>, second: Vec<Entry>| args.worthiest([first, second].concat());
    let entries = formations.into_par_iter().with_max_len(1).map(solve).reduce(Vec::new, join);
    bar.finish_and_clear();

    let bytes = network.with_book(&entries).context("the book does not fit a file")?.to_bytes();
    files::write(&args.out, &bytes)?;
    say(format!(
        "{} has {} boards in its book, and {} bytes.",
        args.out.display(),
        entries.len(),
        bytes.len()
    ));
    Ok(())
}
