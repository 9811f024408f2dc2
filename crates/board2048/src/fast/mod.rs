//! The fast 4×4 boards: one in a word, and many in vectors. Both play exactly as `rules` does.

mod batch;
pub(crate) mod cell_set;
pub(crate) mod nibbles;
mod packed;
pub(crate) mod slide_table;

pub use batch::{Afterstates, Batch, BatchError, Observation};
pub use packed::{PackError, PackedBoard};
