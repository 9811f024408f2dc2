//! The Gomocup protocol, and a session that answers it with the engine of `gomoku-core`.
//!
//! This library is internal. It exists for `pbrain-gomoku`, `lab` and the fuzzer, and any release may
//! change it.

pub mod lines;
pub mod parser;
mod position;
pub mod protocol;
mod session;
mod settings;
mod thought;

pub use session::Session;
