//! The learned evaluation: a value for a position and a policy over its moves.
//!
//! Each empty point sums [`CHANNELS`] numbers looked up from its four lines as each colour sees
//! them, then clips and squares them. Their total over the board feeds one hidden layer. That layer
//! gives the value, and also the weights with which the policy reads each point's own channels.
//! Nothing depends on where a point lies, so one network serves every size and symmetry.

mod evaluator;
pub(crate) mod layout;
mod model;
mod weights;

pub(crate) use evaluator::{Evaluator, NAT, VALUE_PER_LOGIT};
pub use weights::Network;
#[cfg(feature = "unstable")]
pub use weights::NetworkError;

/// The first half are a colour's own, and the second half its opponent's.
pub(crate) const CHANNELS: usize = 64;
pub(crate) const HIDDEN: usize = 32;
