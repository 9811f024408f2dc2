//! Black's forbidden moves in renju, as the Renju International Federation defines them.
//!
//! `explain` is the plain definition and gives reasons; `fast` gives the same verdicts from bit masks.

mod explain;
mod fast;
mod kind;
mod suspects;

pub(crate) use explain::explain;
pub use explain::{Explanation, FalseThree, Flaw};
pub(crate) use fast::{foul_at, fouls};
pub use kind::Foul;
