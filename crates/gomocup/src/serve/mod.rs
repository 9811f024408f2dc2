//! The engine's end: everything that a manager expects, around a [`Brain`] that only chooses moves.

mod answer;
mod brain;
mod clock;
mod inbox;
mod link;
mod position;
mod server;
mod settings;
mod stdio;
mod turn;

pub use brain::Brain;
pub use server::Server;
pub use stdio::serve;
pub use turn::Turn;
