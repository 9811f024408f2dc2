//! What training and tuning need of the engine's inside. Any release may change it.

mod example;
mod gradient;
mod trainer;

pub use crate::eval::{Network, NetworkError};
pub use crate::search::Tuning;
pub use example::Example;
pub use gradient::Loss;
pub use trainer::Trainer;

use std::sync::Arc;

use crate::Engine;

/// An engine with `bytes` of memory, and other weights or search numbers than the shipped ones.
pub fn engine(bytes: usize, network: Arc<Network>, tuning: Tuning) -> Engine {
    Engine::assemble(bytes, network, tuning)
}
