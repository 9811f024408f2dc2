//! The opening books of Yixin and Rapfi, `.db`: a set of positions, which is read into a tree.

mod entry;
mod tree;

pub(in crate::record::format) use entry::is_book;
pub(in crate::record::format) use tree::read;
