//! The learned evaluation: a value for a position and a policy over its moves.
//!
//! Each empty point sums [`CHANNELS`](layout::CHANNELS) numbers that are looked up from its four
//! lines as each colour sees them, then clips and squares them. Their total over the board feeds
//! one hidden layer. That layer gives the value, and also the weights with which the policy reads
//! each point's own channels. Nothing depends on where a point lies, so one network serves every
//! size and symmetry.

mod accumulator;
mod file;
mod kernels;
pub mod layout;
mod model;
#[cfg(any(test, feature = "unstable"))]
pub(crate) mod plain;
mod weights;

pub(crate) use accumulator::Accumulator;
pub use file::NetworkError;
pub(crate) use layout::{NAT, VALUE_PER_LOGIT};
pub use weights::Network;
