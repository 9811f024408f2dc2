//! The commands on standard input, each with the time at which it came.
//!
//! They are read on another thread, so that those which interrupt a search can be seen while they
//! still wait their turn.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::wire::{Command, Lines, Parsed, Parser};

/// Commands that may wait behind a search before the input is left unread.
const BACKLOG: usize = 1024;
/// Lines this close together come from a piped script, and not from a manager that is reacting.
const SAME_BREATH: Duration = Duration::from_millis(10);
/// How much longer searches may run once nothing more will be said.
const LAST_CALL: Duration = Duration::from_millis(300);

pub(super) struct Letter {
    pub(super) received: Instant,
    pub(super) parsed: Parsed,
}

/// What the waiting commands mean for the search in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interruption {
    MoveNow,
    /// The manager has sent `END`, and wants no move.
    Quit,
}

#[derive(Clone, Copy)]
enum Closing {
    End(Instant),
    EndOfInput(Instant),
}

pub(super) struct Inbox {
    incoming: Receiver<Letter>,
    waiting: VecDeque<Letter>,
    closing: Option<Closing>,
}

impl Inbox {
    pub(super) fn open() -> io::Result<Self> {
        let (sender, incoming) = mpsc::sync_channel(BACKLOG);
        thread::Builder::new().spawn(move || {
            let mut parser = Parser::default();
            Lines::new(io::stdin().lock())
                .flat_map(|line| parser.feed(line))
                .try_for_each(|parsed| sender.send(Letter { received: Instant::now(), parsed }))
        })?;
        Ok(Self { incoming, waiting: VecDeque::new(), closing: None })
    }

    /// Waits for the next command. There is none after `END`.
    pub(super) fn next(&mut self) -> Option<Letter> {
        let letter = self.waiting.pop_front().or_else(|| self.incoming.recv().ok())?;
        (letter.parsed != Ok(Command::End)).then_some(letter)
    }

    /// Looks, without waiting, for a reason to cut short the search for a request that came at
    /// `received`.
    pub(super) fn interruption(
        &mut self,
        received: Instant,
        has_node_limit: bool,
    ) -> Option<Interruption> {
        self.collect();
        let is_last_call = match self.closing {
            Some(Closing::End(at)) if at > received + SAME_BREATH => {
                return Some(Interruption::Quit);
            }
            Some(Closing::EndOfInput(_)) if has_node_limit => false,
            Some(Closing::End(at) | Closing::EndOfInput(at)) => at.elapsed() > LAST_CALL,
            None => false,
        };
        let has_stop = self.waiting.iter().any(|letter| letter.parsed == Ok(Command::Stop));
        (is_last_call || has_stop || self.has_move_now()).then_some(Interruption::MoveNow)
    }

    /// Piskvork's "move now" is `INFO timeout_turn 0` during a search. If another request waits as
    /// well, or follows in the same breath, the setting is meant for that one.
    fn has_move_now(&self) -> bool {
        let is_move_now = |letter: &Letter| {
            matches!(&letter.parsed, Ok(Command::Info { key, value })
                if key == "timeout_turn" && value.parse() == Ok(0))
                && letter.received.elapsed() > SAME_BREATH
        };
        let is_request = |letter: &Letter| letter.parsed.as_ref().is_ok_and(Command::is_request);
        !self.waiting.iter().any(is_request) && self.waiting.iter().any(is_move_now)
    }

    fn collect(&mut self) {
        while self.closing.is_none() && self.waiting.len() < BACKLOG {
            match self.incoming.try_recv() {
                Ok(letter) => {
                    if letter.parsed == Ok(Command::End) {
                        self.closing = Some(Closing::End(letter.received));
                    }
                    self.waiting.push_back(letter);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => {
                    self.closing = Some(Closing::EndOfInput(Instant::now()));
                }
            }
        }
    }
}
