//! What a brain knows and can do while it thinks.

use std::fmt::{self, Display};
use std::time::Duration;

use gomoku_core::Point;

use super::clock::Allowance;
use super::link::Link;
use crate::wire::{Command, Coordinate, Frame, Reply};

/// One request for a move: its clock, and a line to the manager.
///
/// A simple search runs `while !turn.is_over()`. One that plans its own time reads
/// [`move_limit`](Self::move_limit) and [`time_left`](Self::time_left), and watches
/// [`is_stopped`](Self::is_stopped). Every time has a margin for the pipes taken off already.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    link: &'a dyn Link,
    command: &'a Command,
    frame: Frame,
    blocked: &'a [Point],
    allowance: Allowance,
    budget: Duration,
    /// When this turn began, on the link's clock.
    began: Duration,
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        link: &'a dyn Link,
        command: &'a Command,
        frame: Frame,
        blocked: &'a [Point],
        allowance: Allowance,
    ) -> Self {
        let budget = allowance.budget();
        Self { link, command, frame, blocked, allowance, budget, began: Duration::ZERO }
    }

    /// A turn that begins now, with one of `parts` equal shares of the time that this one has left.
    pub(super) fn share(&self, parts: u32) -> Self {
        let elapsed = self.elapsed();
        let share = |time: Duration| time.saturating_sub(elapsed) / parts;
        let allowance = Allowance {
            for_move: self.allowance.for_move.map(share),
            for_game: self.allowance.for_game.map(share),
        };
        Self { allowance, budget: share(self.budget), began: self.began + elapsed, ..*self }
    }

    /// The time since the manager asked.
    pub fn elapsed(&self) -> Duration {
        self.link.elapsed().saturating_sub(self.began)
    }

    /// A sensible time to think for: the move's limit or a twentieth of the game's time left,
    /// whichever is less, and one second if there is neither.
    pub fn budget(&self) -> Duration {
        self.budget
    }

    /// Whether to answer now, because the [`budget`](Self::budget) is spent or the manager says so.
    pub fn is_over(&self) -> bool {
        self.is_stopped() || self.elapsed() >= self.budget
    }

    /// The most that this move may take, if the manager has set that.
    pub fn move_limit(&self) -> Option<Duration> {
        self.allowance.for_move
    }

    /// What was left for the rest of the game when this turn began, if the game has a limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.allowance.for_game
    }

    /// Whether the manager has asked for the move at once, or has gone.
    pub fn is_stopped(&self) -> bool {
        self.link.is_stopped()
    }

    /// The points that the manager has told the engine not to choose.
    pub fn blocked(&self) -> &[Point] {
        self.blocked
    }

    /// The request itself. [`Command::Best`], [`Command::SearchDefences`] and [`Command::Balance`]
    /// ask for analysis, which a brain may give or leave out.
    pub fn command(&self) -> &Command {
        self.command
    }

    /// Shows the user one line of text. Use this, and not `println!`, which loses the game in
    /// Piskvork.
    pub fn say(&self, text: impl Display) {
        self.link.say(Reply::Message(text.to_string()));
    }

    /// A point as this manager writes it.
    pub fn coordinate(&self, point: Point) -> Coordinate {
        self.frame.coordinate(point)
    }
}

impl fmt::Debug for Turn<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Turn");
        fields.field("command", self.command).field("budget", &self.budget).finish_non_exhaustive()
    }
}
