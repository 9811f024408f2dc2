//! Learning on one thread, for a user's own tuples.

use std::fmt;

use super::{Actor, Example, Model, NeuralModel, Player, Recipe, TupleModel};
use crate::network::tuples::shape::Shape;
use crate::{Network, ShapeError};

/// The weights of tuples are kept to multiples of 2 to the minus this, which costs no measurable strength.
const WEIGHT_BITS: u8 = 14;

/// Trains an n-tuple [`Network`] by playing against chance: temporal-difference learning on
/// afterstates, with a rate for each weight (TC learning). It also trains the built-in network further.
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
    kind: Kind,
}

enum Kind {
    Tuples(TupleModel, Actor),
    /// With the examples that do not yet make a round.
    Neural(Box<NeuralModel>, Player, Vec<Example>),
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
        Ok(Self { kind: Kind::Tuples(TupleModel::new(shape), Actor::new(Recipe::FRESH, seed)) })
    }

    /// Goes on from a finished network, at a low rate. A neural one, as the built-in one is, takes
    /// about three times its own memory, and changes after every 16,384 moves. Its endgame book is
    /// dropped, so it starts a little weaker than `network` plays.
    pub fn from_network(network: &Network, seed: u64) -> Self {
        let recipe = Recipe { rate: Recipe::GENTLE_RATE, ..Recipe::FRESH };
        let kind = match Model::from_network(network) {
            Model::Tuples(model) => Kind::Tuples(model, Actor::new(recipe, seed)),
            Model::Neural(model) => Kind::Neural(model, Player::new(recipe, seed), Vec::new()),
        };
        Self { kind }
    }

    /// Plays and learns from `moves` moves, or up to 128 more, and returns how many.
    pub fn train(&mut self, moves: u64) -> u64 {
        let (model, player, examples) = match &mut self.kind {
            Kind::Tuples(model, actor) => return actor.train(model, moves),
            Kind::Neural(model, player, examples) => (model, player, examples),
        };
        let mut played = 0;
        while played < moves {
            let before = examples.len();
            player.play(model, 1, examples);
            played += (examples.len() - before) as u64;
            if examples.len() >= NeuralModel::ROUND {
                model.learn(examples, Recipe::GENTLE_RATE);
                examples.clear();
            }
        }
        played
    }

    /// The network as it now stands.
    pub fn network(&self) -> Network {
        match &self.kind {
            Kind::Tuples(model, _) => model.network(WEIGHT_BITS),
            Kind::Neural(model, ..) => model.network(u8::MAX),
        }
    }
}

impl fmt::Debug for Learner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights = match &self.kind {
            Kind::Tuples(model, _) => model.shape().weights(),
            Kind::Neural(model, ..) => model.weights(),
        };
        f.debug_struct("Learner").field("weights", &weights).finish_non_exhaustive()
    }
}
