//! Best play on boards of up to nine cells, by dynamic programming over every position.
//!
//! A spawn adds 2 or 4 to the sum of the tiles, and a slide keeps it. So the positions fall into
//! layers by that sum, and each layer leads only to the next two. One pass upwards lists the
//! afterstates (the boards after a slide), and one downwards gives each its value.

mod geometry;
mod goal;
mod key;
mod passes;
mod search;
mod solution;

pub use goal::Goal;
#[cfg(feature = "unstable")]
pub(crate) use key::layers_of;
pub use search::{ExactError, ExactSearch};
pub use solution::Exact;
