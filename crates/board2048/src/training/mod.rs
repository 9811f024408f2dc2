//! Temporal-difference learning of a [`Network`](crate::Network).

mod episode;
mod learner;
mod model;
mod neural;
mod recipe;
mod tuples;

pub use learner::Learner;
pub use model::Model;
pub use neural::{Example, NeuralModel, Player};
#[cfg(feature = "unstable")]
pub use neural::{Formation, Table};
pub use recipe::Recipe;
pub use tuples::{Actor, TupleModel};
