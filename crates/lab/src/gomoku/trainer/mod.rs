//! Fits the gomoku network to examples.
//!
//! Sums are made in a fixed order, so every processor trains the same weights, on any number of
//! threads.

mod adam;
mod block;
mod example;
mod features;
mod fitting;
mod head;
mod loss;
mod parameters;
mod pass;
mod rows;
mod start;
mod widen;

pub use example::{Example, Label};
pub use fitting::Trainer;
pub use loss::Loss;
pub use widen::widen;
