//! What `lab`, tests and benchmarks need of the crate's inside. Any release may change it.

pub use crate::network::shape::Shape;
pub use crate::support::backend::Backend;
pub use crate::training::{Actor, Model, Recipe};
