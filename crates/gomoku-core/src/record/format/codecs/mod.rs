//! The reader of each format, with its writer if it has one.

pub mod ccgc;
pub mod hex;
pub mod link;
pub mod moves;
pub mod offsets;
pub mod piskvork;
pub mod playok;
pub mod pos;
pub mod renlib;
pub mod sav;
pub mod sgf;
pub mod text_board;
pub mod xml;
pub mod yixin;
