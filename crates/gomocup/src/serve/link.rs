//! The outside world, as a server needs it while it obeys one command.

use std::cell::RefCell;
use std::time::Duration;

use crate::wire::Reply;

pub(super) trait Link {
    fn say(&self, reply: Reply);

    /// The time since the command came.
    fn elapsed(&self) -> Duration;

    /// Whether the manager wants the answer now, or wants none any more.
    fn is_stopped(&self) -> bool;
}

/// A link that keeps the replies, runs on the caller's clock, and never interrupts.
pub(super) struct Recorder<'a> {
    replies: RefCell<Vec<Reply>>,
    clock: &'a dyn Fn() -> Duration,
    began: Duration,
}

impl<'a> Recorder<'a> {
    pub(super) fn new(clock: &'a dyn Fn() -> Duration) -> Self {
        Self { replies: RefCell::default(), clock, began: clock() }
    }

    pub(super) fn into_replies(self) -> Vec<Reply> {
        self.replies.into_inner()
    }
}

impl Link for Recorder<'_> {
    fn say(&self, reply: Reply) {
        self.replies.borrow_mut().push(reply);
    }

    fn elapsed(&self) -> Duration {
        (self.clock)().saturating_sub(self.began)
    }

    fn is_stopped(&self) -> bool {
        false
    }
}
