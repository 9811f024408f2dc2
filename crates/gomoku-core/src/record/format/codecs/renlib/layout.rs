//! The header of a library, and the flags of its nodes.

use crate::record::format::wording::property;

pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
pub(super) const HEADER: &[u8; 20] =
    b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
/// The first byte of a file too old to have a header: h8.
pub(super) const CENTRE: u8 = 0x78;

pub(super) const SIBLING: u8 = 0x80;
pub(super) const LEAF: u8 = 0x40;
pub(super) const OLD_COMMENT: u8 = 0x20;
pub(super) const MARK: u8 = 0x10;
pub(super) const COMMENT: u8 = 0x08;
pub(super) const START: u8 = 0x04;
pub(super) const NO_MOVE: u8 = 0x02;
pub(super) const EXTENSION: u8 = 0x01;
/// In the second byte of an extension.
pub(super) const BOARD_TEXT: u8 = 0x01;
/// Parts a comment's title line from its body.
pub(super) const TITLE_END: char = '\x08';

pub(super) const MARKS: [(u8, &str); 2] = [(MARK, property::MARK), (START, property::START)];
