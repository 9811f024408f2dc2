//! What is written down about games: trees of variations, proofs of wins, and file formats.

mod contest;
#[cfg(feature = "formats")]
pub(crate) mod format;
pub(crate) mod proof;
pub(crate) mod tree;
