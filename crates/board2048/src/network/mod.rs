//! The learned judge of 4×4 boards: an n-tuple network.

mod error;
pub(crate) mod file;
mod packing;
pub(crate) mod position;
pub(crate) mod shape;
pub(crate) mod tables;
mod weights;

pub use error::NetworkError;
pub use shape::ShapeError;
pub use weights::Network;
