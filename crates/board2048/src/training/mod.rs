//! Temporal-difference learning of a [`Network`](crate::Network).

mod actor;
#[cfg(feature = "unstable")]
mod checkpoint;
mod learner;
mod model;
mod recipe;
mod shared;

pub use actor::Actor;
pub use learner::Learner;
pub use model::Model;
pub use recipe::Recipe;
