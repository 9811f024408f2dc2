//! Playing and learning on all threads, for either design of network.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use board2048::unstable::{Actor, Model, NeuralModel, Player, Recipe, TupleModel};
use indicatif::ProgressBar;
use rayon::prelude::*;

/// The moves that an actor plays between looks at the count.
pub const SLICE: u64 = 20_000;

/// The players that share a round of a neural network. Threads beyond this have nothing to do.
const PLAYERS: usize = 4;

/// How a run learns.
pub struct Course {
    pub recipe: Recipe,
    /// The rate that the recipe's falls to, evenly, by the end of the run.
    pub final_rate: f32,
    /// The moves of the whole run.
    pub moves: u64,
    pub seed: u64,
}

impl Course {
    /// Plays the moves with these numbers, or a few more, and returns the number of the next.
    pub fn learn(&self, model: &mut Model, moves: Range<u64>, bar: &ProgressBar) -> u64 {
        match model {
            Model::Tuples(model) => self.learn_tuples(model, moves, bar),
            Model::Neural(model) => self.learn_neural(model, moves, bar),
        }
    }

    fn rate(&self, played: u64) -> f32 {
        let done = (played as f64 / self.moves as f64) as f32;
        self.recipe.rate + (self.final_rate - self.recipe.rate) * done
    }

    /// Seeded by the count, so that a resumed run is the run that was never stopped.
    fn seed(&self, player: usize, played: u64) -> u64 {
        self.seed.rotate_left(44) ^ (player as u64).rotate_left(34) ^ played
    }

    fn learn_tuples(&self, model: &TupleModel, moves: Range<u64>, bar: &ProgressBar) -> u64 {
        let recipe = Recipe { rate: self.rate(moves.start), ..self.recipe };
        let played = AtomicU64::new(moves.start);
        rayon::broadcast(|thread| {
            let mut actor = Actor::new(recipe, self.seed(thread.index(), moves.start));
            while played.load(Relaxed) < moves.end {
                let more = actor.train(model, SLICE);
                played.fetch_add(more, Relaxed);
                bar.inc(more);
            }
        });
        played.into_inner()
    }

    fn learn_neural(&self, model: &mut NeuralModel, moves: Range<u64>, bar: &ProgressBar) -> u64 {
        let mut players: [_; PLAYERS] =
            std::array::from_fn(|player| Player::new(self.recipe, self.seed(player, moves.start)));
        let mut played = moves.start;
        while played < moves.end {
            let shares = players.par_iter_mut().map(|player| {
                let mut examples = Vec::new();
                player.play(model, NeuralModel::ROUND / PLAYERS, &mut examples);
                examples
            });
            let examples = shares.collect::<Vec<_>>().concat();
            model.learn(&examples, self.rate(played));
            played += examples.len() as u64;
            bar.inc(examples.len() as u64);
        }
        played
    }
}
