//! Temporal-difference learning of a neural network, in rounds: players make examples with the
//! network as it stands, and the model then learns from them.

#[cfg(feature = "unstable")]
mod checkpoint;
mod chooser;
mod dense;
#[cfg(feature = "unstable")]
mod formation;
#[cfg(any(test, feature = "unstable"))]
mod fresh;
mod lessons;
mod model;
mod player;
mod rows;

#[cfg(feature = "unstable")]
pub use formation::{Formation, Table};
pub use lessons::Example;
pub use model::NeuralModel;
pub use player::Player;
