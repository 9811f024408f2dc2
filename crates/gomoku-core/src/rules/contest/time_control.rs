//! How much time a player has.

use std::time::Duration;

/// The time that one player has in a [`Contest`](crate::Contest).
///
/// A *turn* is everything that a player does before the other must act. That is one move, except
/// in an opening: the three stones that begin Swap2 share one move limit and earn one increment.
///
/// ```
/// use gomoku_core::TimeControl;
/// use std::time::Duration;
///
/// let seconds = Duration::from_secs;
/// let blitz = TimeControl::sudden_death(seconds(180)).with_increment(seconds(2));
/// let gomocup = TimeControl::sudden_death(seconds(180)).with_move_limit(seconds(30));
/// let casual = TimeControl::unlimited().with_move_limit(seconds(60));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct TimeControl {
    game_limit: Option<Duration>,
    increment: Duration,
    move_limit: Option<Duration>,
    grace: Duration,
}

impl TimeControl {
    /// No limit at all.
    pub const fn unlimited() -> TimeControl {
        TimeControl {
            game_limit: None,
            increment: Duration::ZERO,
            move_limit: None,
            grace: Duration::ZERO,
        }
    }

    /// This much time for the whole game.
    pub const fn sudden_death(game_limit: Duration) -> TimeControl {
        TimeControl { game_limit: Some(game_limit), ..TimeControl::unlimited() }
    }

    /// Adds this to the time for the game after each turn (Fischer's clock).
    pub const fn with_increment(self, increment: Duration) -> TimeControl {
        TimeControl { increment, ..self }
    }

    /// Also limits each turn to this.
    pub const fn with_move_limit(self, move_limit: Duration) -> TimeControl {
        TimeControl { move_limit: Some(move_limit), ..self }
    }

    /// Forgives going this far past either limit, to allow for a network's lag. The player is not
    /// told of it, and the time is still charged, so it cannot be gained again on each turn.
    pub const fn with_grace(self, grace: Duration) -> TimeControl {
        TimeControl { grace, ..self }
    }

    /// The time for the whole game before any increment, if that is limited.
    pub const fn game_limit(self) -> Option<Duration> {
        self.game_limit
    }

    /// The time gained after each turn.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// The time for one turn, if that is limited.
    pub const fn move_limit(self) -> Option<Duration> {
        self.move_limit
    }

    /// How far a limit may be passed without losing.
    pub const fn grace(self) -> Duration {
        self.grace
    }
}
