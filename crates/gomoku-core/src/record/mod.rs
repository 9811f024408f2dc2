//! What is written down about games: trees of variations, proofs of wins, file formats, and
//! databases.

mod contest;
#[cfg(feature = "formats")]
pub(crate) mod database;
#[cfg(feature = "formats")]
pub(crate) mod format;
pub(crate) mod proof;
pub(crate) mod tree;
