//! RenLib's `.lib`: a tree in pre-order, two bytes to a node, on 15×15.

mod layout;
mod read;
mod write;

pub(in crate::record::format) use read::{is_lib, read};
pub(in crate::record::format) use write::write;
