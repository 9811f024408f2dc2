//! Temporal-difference learning of an n-tuple network, on any number of threads without locks.

mod actor;
#[cfg(feature = "unstable")]
mod checkpoint;
mod model;
mod shared;

pub use actor::Actor;
pub use model::TupleModel;
