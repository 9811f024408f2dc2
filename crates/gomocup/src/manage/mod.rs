//! The manager's end: another program's engine, asked for moves.

mod connection;
mod dialogue;
mod engine;
mod event;
mod manager;
mod request;
mod signals;
mod stopwatch;

pub use connection::Connection;
pub use event::{Event, Failure, FailureKind};
pub use manager::Manager;
