//! Who sits at one side of the board.

use super::time_control::TimeControl;

/// One of the two places in a [`Contest`](crate::Contest): a name, and the time that it has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Seat {
    name: String,
    time_control: TimeControl,
}

impl Seat {
    /// A seat for the player of this name, which may be empty.
    pub fn new(name: impl Into<String>, time_control: TimeControl) -> Seat {
        Seat { name: name.into(), time_control }
    }

    /// Who sits here.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The time that this seat was given.
    pub fn time_control(&self) -> TimeControl {
        self.time_control
    }
}
