//! Fits the gomoku network to examples.
//!
//! The arithmetic is plain loops over whole rows of floats, which the compiler turns into the
//! vectors of the back end that `dispatch!` chooses. Sums are made in a fixed order, so every
//! processor trains the same weights.

mod adam;
mod example;
mod features;
mod fitting;
mod loss;
mod pass;
mod rows;

pub use example::Example;
pub use fitting::Trainer;
pub use loss::Loss;
