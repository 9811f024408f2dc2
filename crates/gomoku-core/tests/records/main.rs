//! Records, their formats and the database of games, through the public API.

mod book;
mod cursor;
#[cfg(feature = "formats")]
mod database;
#[cfg(feature = "formats")]
mod formats;
#[cfg(feature = "formats")]
mod merge;
#[allow(dead_code, reason = "it is shared with the tests of the rules, which use more of it")]
#[path = "../rules/support.rs"]
mod support;
mod tree;
