//! The learned judge of 4×4 boards: a neural network, or an n-tuple network.

pub(crate) mod book;
mod error;
pub(crate) mod file;
pub(crate) mod horizon;
pub(crate) mod judge;
pub(crate) mod neural;
mod packing;
pub(crate) mod position;
pub(crate) mod tuples;
mod weights;

pub use error::{NetworkError, ShapeError};
pub use weights::Network;
