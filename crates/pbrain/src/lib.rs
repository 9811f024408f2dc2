//! The engine of `gomoku-core`, as a brain that `gomocup` can serve.
//!
//! This library is internal. It exists for `pbrain-gomoku`, tests and the fuzzer, and any release
//! may change it.

mod brain;
mod commentary;
mod purpose;
mod settings;

pub use brain::EngineBrain;
