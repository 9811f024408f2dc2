//! Smart Game Format, the one format that holds all of a record.

mod own;
mod read;
mod token;
mod write;

pub(in crate::record::format) use read::read;
pub(in crate::record::format) use token::is_sgf;
pub(in crate::record::format) use write::write;
