//! Games and boards that come from other programs.

mod error;
mod import;
mod original;
mod sheet;
mod verse;

pub use error::ImportError;
