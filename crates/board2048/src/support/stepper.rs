//! The one form of all the work that is done in steps.

use std::time::Duration;

/// Work that the caller takes forward in short steps, so that a window never freezes.
/// `gomoku-core` has a trait of the same name and form.
pub trait Stepper {
    /// What the work ends with.
    type Output;

    /// Takes one step, and gives the result once there is one, and from then on.
    ///
    /// `elapsed` is the time since the work began. Only work with a time limit reads it, and none
    /// in this crate has one.
    fn advance(&mut self, elapsed: Duration) -> Option<Self::Output>;
}
