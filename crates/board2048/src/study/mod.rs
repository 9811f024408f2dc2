//! Judging play: one game's mistakes, and a player's results over many.

mod drill;
#[cfg(feature = "ai")]
mod review;
mod scorecard;

#[cfg(feature = "ai")]
pub use review::{Review, ReviewedMove};
pub use scorecard::{Scorecard, ScorecardError};
