//! The pictures of both games: a goban with its stones, and a tray with its tiles.

pub mod advice;
mod crosshair;
mod goban;
pub mod primer;
pub mod status;
pub mod steering;
pub mod stone;
mod tray;

pub use crosshair::{Aim, Crosshair};
pub use goban::Goban;
pub use tray::Tray;
