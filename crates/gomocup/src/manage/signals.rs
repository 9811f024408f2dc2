//! What passes between a [`Manager`](crate::Manager) and its thread while that is busy.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::mpsc::Sender;

use super::event::Event;

/// Events that may wait unread before the engine's remarks are dropped.
const BACKLOG: usize = 1024;

/// Requests are numbered from 1, so that news of one that has been replaced can be told apart.
pub(super) type Serial = u64;

#[derive(Debug, Default)]
pub(super) struct Signals {
    /// The only request whose answer is still wanted.
    pub(super) wanted: AtomicU64,
    /// The last request that is to be answered at once.
    pub(super) hurried: AtomicU64,
    /// Whether the manager has been dropped.
    pub(super) is_closing: AtomicBool,
    /// The events that have been sent and not read.
    pub(super) unread: AtomicUsize,
}

/// The thread's side of the signals, for the request in hand.
pub(super) struct Errand {
    pub(super) serial: Serial,
    pub(super) signals: Arc<Signals>,
    pub(super) events: Sender<(Serial, Event)>,
}

impl Errand {
    pub(super) fn is_wanted(&self) -> bool {
        self.signals.wanted.load(Relaxed) == self.serial
    }

    pub(super) fn is_hurried(&self) -> bool {
        self.signals.hurried.load(Relaxed) == self.serial
    }

    pub(super) fn is_closing(&self) -> bool {
        self.signals.is_closing.load(Relaxed)
    }

    pub(super) fn report(&self, event: Event) {
        self.signals.unread.fetch_add(1, Relaxed);
        // A manager that has been dropped needs no news.
        let _ = self.events.send((self.serial, event));
    }

    /// Reports an event that can be spared, unless many wait already.
    pub(super) fn remark(&self, event: Event) {
        if self.signals.unread.load(Relaxed) < BACKLOG {
            self.report(event);
        }
    }
}
