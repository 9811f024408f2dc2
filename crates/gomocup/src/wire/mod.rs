//! What goes over the pipes: lines, points, commands and replies.

mod command;
mod coordinate;
mod error;
mod lines;
mod parser;
mod reply;
mod rule;
mod text;

pub use command::{Command, Owner};
pub use coordinate::Coordinate;
pub(crate) use coordinate::Frame;
pub use error::ParseError;
pub(crate) use lines::Lines;
pub(crate) use parser::{Parsed, Parser};
pub use reply::Reply;
pub(crate) use rule::{RULE_CODES_IN_WORDS, YIXIN_RENJU, rule_of};
pub(crate) use text::{excerpt, quotable};
