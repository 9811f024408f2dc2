//! Forced wins as trees, which anyone can verify by the plain rules.

mod check;
mod export;
mod tree;
mod zone;

#[cfg(feature = "engine")]
pub(crate) use check::Checker;
pub use check::ProofError;
pub use tree::Proof;
