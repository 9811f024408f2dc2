//! The database: a file of games or a book, and what it knows of the position on the board.

mod findings;
mod loader;
mod query;
mod state;
mod view;

pub use state::Explorer;
