//! A game between two seats, with clocks, draw offers and a referee's rulings.

// First, so that the reference opens with how to make a contest and play it.
mod state;

mod ending;
mod seat;
mod snapshot;
#[cfg(feature = "serde")]
mod stored;
mod time_control;
mod time_sheet;

pub use ending::{EndReason, Ending};
pub use seat::Seat;
pub use snapshot::Snapshot;
pub use state::{Contest, ContestError};
pub use time_control::TimeControl;
