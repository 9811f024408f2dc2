//! What crosses between Python and Rust, whatever the game.

pub mod arguments;
pub mod arrays;
pub mod files;
pub mod interrupts;
pub mod package;
