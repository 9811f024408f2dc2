//! What `lab`, tests and benchmarks need of the crate's inside. Any release may change it.

pub use crate::network::book::Entry;
pub use crate::network::horizon::Horizon;
pub use crate::network::tuples::shape::Shape;
pub use crate::support::backend::Backend;
pub use crate::training::{
    Actor, Example, Formation, Model, NeuralModel, Player, Recipe, Table, TupleModel,
};
