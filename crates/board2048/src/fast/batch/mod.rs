//! Many 4×4 games stepped together.
//!
//! A `Batch` keeps its games in blocks, with each cell of all of a block's games side by side. A
//! `Grid` is as many of them as one vector holds, and applies the rules to them all at once.

mod afterstates;
mod block;
mod dealer;
mod error;
mod games;
mod grid;
mod observation;
mod row;

pub use afterstates::Afterstates;
pub use error::BatchError;
pub use games::Batch;
pub use observation::Observation;
