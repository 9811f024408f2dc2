//! A game in progress, and what can be asked of it.

// First, so that the reference opens with how to make a game and play it.
mod state;

mod encoding;
mod error;
mod fouls;
mod images;
mod legal;
mod random;

pub use encoding::BufferError;
pub use error::{PlayError, ReplayError, SetupError};
pub use state::Game;
