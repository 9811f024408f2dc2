//! What training and tuning need of the engine's inside. Any release may change it.

mod example;
mod gradient;
mod trainer;

pub use crate::eval::network::{Network, NetworkError};
pub use crate::search::Tuning;
pub use example::Example;
pub use gradient::Loss;
pub use trainer::Trainer;

use std::sync::Arc;

use crate::eval::network::{Evaluator, VALUE_PER_LOGIT};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, Position};
use crate::support::simd::vectorised;
use crate::{Colour, Engine, Game, Point, Score};

/// An engine with `bytes` of memory, and other weights or search numbers than the shipped ones.
pub fn engine(bytes: usize, network: Arc<Network>, tuning: Tuning) -> Engine {
    Engine::assemble(bytes, network, tuning)
}

/// A score as a winning chance on the scale that the network is trained in.
pub fn raw_chance(score: Score) -> f32 {
    score.logistic(VALUE_PER_LOGIT)
}

/// The search's own board, for benchmarks and fuzzing.
pub struct Probe(Position);

impl Probe {
    /// The position of `game`.
    pub fn new(game: &Game) -> Self {
        Self(Position::new(game))
    }

    /// Plays and takes back each move near the stones. Gives how many moves that was, and how
    /// many of them made a four.
    pub fn make_and_unmake(&mut self) -> (usize, usize) {
        self.0.nearby_cells().fold((0, 0), |(moves, fours), cell| {
            (moves + 1, fours + usize::from(self.0.with(cell, |after| after.faces_five())))
        })
    }

    /// Plays each of `moves` whose point is vacant, and takes one back for each `None`. Gives what
    /// `network` then says by following those moves with this processor's vectors, and by looking at
    /// the last position alone without them: the value, then the logit of each vacant point.
    pub fn evaluations(&mut self, network: &Network, moves: &[Option<Point>]) -> [Vec<i32>; 2] {
        let position = &mut self.0;
        let (mut evaluator, root) = (Evaluator::new(network, position), position.frames().len());
        for step in moves {
            match step.map(Cell::from) {
                Some(cell) if position.empty_cells().contains(cell) => position.play(cell),
                None if position.frames().len() > root => position.undo(),
                _ => _ = evaluator.value(position),
            }
        }
        [
            vectorised!(simd => evaluator.outputs(simd, position)),
            Evaluator::afresh(network, position),
        ]
    }

    /// The points that are forbidden to Black.
    pub fn fouls(&mut self) -> Vec<Point> {
        let cells = self.0.empty_cells();
        cells.filter(|&cell| self.0.is_foul(Colour::Black, cell)).map(Cell::point).collect()
    }

    /// The points that win at once for the side to move.
    pub fn fives(&self) -> Vec<Point> {
        self.0.cells_with(self.0.to_move(), Threats::FIVE).map(Cell::point).collect()
    }
}
