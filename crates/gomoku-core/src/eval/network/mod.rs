//! The learned evaluation: a value for a position and a policy over its moves.
//!
//! The network is a few independent *blocks* of 32 channels under one head. In a block, each empty
//! point sums the rows that are looked up from its four lines as each colour sees them, then clips
//! and squares them. Two kinds of block add a second layer, through which points see each other:
//!
//! - A *near* block sums each point's 3×3 neighbourhood.
//! - A *line* block sums the points of each row, column and diagonal. Each point counts through a
//!   *gate* that is looked up from its shape on that line, so two threats that can join show up
//!   together.
//!
//! The totals of all layers over the board feed the head. It gives the value, how far a search is
//! likely to move that, and the weights with which the policy reads each point's own channels.
//! Nothing depends on where a point lies, so one network serves every size and symmetry.

mod accumulator;
mod block;
mod dimensions;
mod file;
mod grid;
mod head;
mod kernels;
pub mod layout;
mod model;
mod outlook;
#[cfg(any(test, feature = "unstable"))]
pub(crate) mod plain;
mod trail;
mod version_1;
mod weights;

pub(crate) use accumulator::Accumulator;
#[cfg(feature = "unstable")]
pub use dimensions::{BlockKind, Dimensions};
pub use file::NetworkError;
#[cfg(feature = "unstable")]
pub use grid::{Grid, Place};
pub(crate) use layout::{NAT, VALUE_PER_LOGIT};
pub(crate) use outlook::{Outlook, Swing};
pub use weights::Network;
