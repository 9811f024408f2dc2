//! What training, tuning and fuzzing need of the engine's inside. Any release may change it.

mod probe;

pub use crate::eval::network::{BlockKind, Dimensions, Grid, Place, layout};
pub use crate::eval::pattern::Role;
pub use crate::search::Tuning;
pub use crate::support::backend::Backend;
pub use crate::support::mix::mix;
pub use probe::Probe;

/// A score as a winning chance on the scale that the network is trained in.
pub fn raw_chance(score: crate::Score) -> f32 {
    score.logistic(layout::VALUE_PER_LOGIT)
}
