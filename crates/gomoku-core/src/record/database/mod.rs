//! A collection of games, to filter and to look positions up in.

mod catalogue;
mod collection;
mod date;
mod filter;
mod index;

pub use collection::{Continuation, Database, DatabaseFull, GameId};
pub use date::{Date, ParseDateError};
pub use filter::Filter;
