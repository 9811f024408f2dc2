//! The handle through which a caller uses an engine.

use std::fmt::Display;
use std::io;
use std::process;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gomoku_core::{Game, Rules};

use super::dialogue::{Dialogue, Order};
use super::event::Event;
use super::signals::{Errand, Serial, Signals};

/// Runs an engine's program and asks it for moves, without blocking the caller.
///
/// [`ask`](Self::ask) it about any game, then [`poll`](Self::poll) or [`wait`](Self::wait) until an
/// [`Event::Answer`] or an [`Event::Failed`] comes. It works out which commands the engine needs,
/// checks the answer against the rules, and launches the program again after a failure.
///
/// Dropping it sends `END`, and gives the process half a second to exit before it is killed.
#[derive(Debug)]
pub struct Manager {
    /// Dropping the sender ends the thread.
    thread: Option<(Sender<Order>, JoinHandle<()>)>,
    events: Receiver<(Serial, Event)>,
    signals: Arc<Signals>,
    /// The number of the last request.
    serial: Serial,
    awaited: Awaited,
}

/// What will end the last request, unless a failure does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    Nothing,
    Ready,
    Answer,
}

impl Manager {
    /// Runs a program. `patience` is how long it may take over anything but a move, such as
    /// starting up.
    ///
    /// # Errors
    ///
    /// If the program cannot be run.
    pub fn launch(program: process::Command, patience: Duration) -> io::Result<Self> {
        let dialogue = Dialogue::launch(program, patience)?;
        let signals = Arc::new(Signals::default());
        let (orders, to_carry_out) = mpsc::channel();
        let (reported, events) = mpsc::channel();
        let errand = Errand { serial: 0, signals: signals.clone(), events: reported };
        let thread = thread::Builder::new().spawn(move || dialogue.run(&to_carry_out, errand))?;
        let thread = Some((orders, thread));
        Ok(Self { thread, events, signals, serial: 0, awaited: Awaited::Nothing })
    }

    /// Gives the engine a setting with `INFO`, before the next request and in every later game.
    ///
    /// The usual keys are `timeout_turn`, `timeout_match` and `time_left`, in milliseconds, and
    /// `max_memory`, in bytes. The rule is taken from the game.
    pub fn set(&mut self, key: &str, value: impl Display) {
        self.order(Order::Set { key: key.to_ascii_lowercase(), value: value.to_string() });
    }

    /// Begins a new game, and reports [`Event::Ready`]. [`ask`](Self::ask) does this by itself when
    /// it must, so it is needed only to have the engine ready beforehand.
    pub fn start(&mut self, rules: Rules) {
        let serial = self.next_request(Awaited::Ready);
        self.order(Order::Start(serial, rules));
    }

    /// Asks what [`Game::player`] does next, and cancels any earlier request. The engine fails if
    /// it takes longer than `timeout`. It is not told of that limit, so [`set`](Self::set) its own.
    ///
    /// Under an opening rule it must know `SWAP2BOARD` for Swap2, Yixin's commands for Soosyrv-8,
    /// `YXBLOCK` for the Pro rules, and [`Command::Opening`](crate::Command::Opening) for the rest.
    pub fn ask(&mut self, game: &Game, timeout: Duration) {
        let serial = self.next_request(Awaited::Answer);
        self.order(Order::Ask(serial, Box::new(game.clone()), timeout));
    }

    /// Asks the engine to answer at once. Not every engine listens while it thinks.
    pub fn hurry(&mut self) {
        self.signals.hurried.store(self.serial, Relaxed);
    }

    /// Withdraws the last request, so that no more is heard of it. An engine that goes on thinking
    /// for another second is killed.
    pub fn cancel(&mut self) {
        self.next_request(Awaited::Nothing);
    }

    /// The next event, if one has come. It never blocks.
    pub fn poll(&mut self) -> Option<Event> {
        self.next_event(|events| events.try_recv().ok())
    }

    /// Waits for the next event. `None` once the last request has ended.
    pub fn wait(&mut self) -> Option<Event> {
        if self.awaited == Awaited::Nothing {
            return None;
        }
        self.next_event(|events| events.recv().ok())
    }

    fn next_request(&mut self, awaited: Awaited) -> Serial {
        self.awaited = awaited;
        self.serial += 1;
        self.signals.wanted.store(self.serial, Relaxed);
        self.serial
    }

    fn order(&self, order: Order) {
        if let Some((orders, _)) = &self.thread {
            // The thread takes orders for as long as the sender lives.
            let _ = orders.send(order);
        }
    }

    fn next_event(
        &mut self,
        receive: impl Fn(&Receiver<(Serial, Event)>) -> Option<(Serial, Event)>,
    ) -> Option<Event> {
        let event = loop {
            let (serial, event) = receive(&self.events)?;
            self.signals.unread.fetch_sub(1, Relaxed);
            if serial == self.serial {
                break event;
            }
        };
        if let (Event::Answer { .. } | Event::Failed(_), _)
        | (Event::Ready { .. }, Awaited::Ready) = (&event, self.awaited)
        {
            self.awaited = Awaited::Nothing;
        }
        Some(event)
    }
}

impl Drop for Manager {
    fn drop(&mut self) {
        self.signals.is_closing.store(true, Relaxed);
        if let Some((orders, thread)) = self.thread.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}
