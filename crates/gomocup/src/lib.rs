#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod exchange;
mod manage;
mod serve;
mod wire;

pub use manage::{Connection, Event, Failure, FailureKind, Manager};
pub use serve::{Brain, Server, Turn, serve};
pub use wire::{Command, Coordinate, Owner, ParseError, Reply};
