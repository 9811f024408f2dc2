//! A game in progress, and what can be asked of it.

// First, so that the reference opens with how to make a game and play it.
mod state;

mod error;
mod fouls;
mod images;
mod legal;

pub use error::{PlayError, ReplayError, SetupError};
pub use state::Game;
