//! Learning on one thread, for a user's own tuples.

use std::fmt;

use super::{Actor, Model, Recipe};
use crate::network::shape::Shape;
use crate::{Network, ShapeError};

/// Weights are kept to multiples of 2 to the minus this, which costs no measurable strength.
const WEIGHT_BITS: u8 = 14;

/// Trains an n-tuple [`Network`] by playing against chance, as the built-in one was trained:
/// temporal-difference learning on afterstates, with a rate for each weight (TC learning).
///
/// The same tuples, seed and calls give the same network on every machine. It takes 12 bytes for
/// each weight, and a tuple of `n` cells has 12<sup>`n`</sup> weights, so six cells take 36 MB.
///
/// ```
/// use board2048::{Ai, Learner, Rules, Scorecard};
///
/// // An outer row, an inner row, and a square in the corner.
/// let mut learner = Learner::new([[0, 1, 2, 3], [4, 5, 6, 7], [0, 1, 4, 5]], 1)?;
/// learner.train(300_000);
///
/// let ai = Ai::without_network().with_network(learner.network()).with_effort(0);
/// let card = Scorecard::play(Rules::default(), 0..20, |board| ai.choose(board))?;
/// assert!(card.mean_score() > 3000.0); // random play scores about 1,100
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Learner {
    model: Model,
    actor: Actor,
}

impl Learner {
    /// A network that knows nothing yet.
    ///
    /// Each of the one to eight `tuples` lists one to six cells, numbered from 0 to 15 row by row.
    /// A tuple is read in all eight symmetries of the board, so list only one of its images.
    ///
    /// # Errors
    /// If there are too few or too many tuples or cells, or a cell is repeated or above 15.
    pub fn new(
        tuples: impl IntoIterator<Item = impl AsRef<[u8]>>,
        seed: u64,
    ) -> Result<Self, ShapeError> {
        // One too many is enough to be refused, and an endless list then does no harm.
        let tuples = tuples.into_iter().take(Shape::MAX_TUPLES + 1);
        let tuples = tuples.map(|tuple| tuple.as_ref().to_vec()).collect();
        let shape = Shape::new(tuples, Shape::USUAL_EXACT.exponent(), Shape::USUAL_SYMBOLS)?;
        Ok(Self { model: Model::new(shape), actor: Actor::new(Recipe::FRESH, seed) })
    }

    /// Goes on from a finished network, at a low rate.
    pub fn from_network(network: &Network, seed: u64) -> Self {
        let recipe = Recipe { rate: Recipe::GENTLE_RATE, ..Recipe::FRESH };
        Self { model: Model::from_network(network), actor: Actor::new(recipe, seed) }
    }

    /// Plays and learns from `moves` moves, or up to 128 more, and returns how many.
    pub fn train(&mut self, moves: u64) -> u64 {
        self.actor.train(&self.model, moves)
    }

    /// The network as it now stands.
    pub fn network(&self) -> Network {
        self.model.network(WEIGHT_BITS)
    }
}

impl fmt::Debug for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = self.model.shape().weights();
        f.debug_struct("Learner").field("weights", &weights).finish_non_exhaustive()
    }
}
