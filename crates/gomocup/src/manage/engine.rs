//! One process of an engine: greeting it, waiting for its lines, and noticing how it fails.

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::event::{Event, Failure, FailureKind};
use super::signals::Errand;
use super::stopwatch::Stopwatch;
use crate::wire::{Command, Reply, quotable};

/// How long to leave an engine alone after its move before it can be trusted to listen.
const SETTLE: Duration = Duration::from_millis(5);
/// How long a process gets to exit by itself.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// How long an engine that knows no `ABOUT` gets to show that it knows `RESTART`.
const RESTART_WAIT: Duration = Duration::from_secs(1);
/// How long to wait after a crash. The engine's last words may still be in the pipe. And Ctrl-C
/// reaches the engines too, so it must end the manager before their deaths can be recorded.
const AFTER_CRASH: Duration = Duration::from_millis(50);

pub(super) struct Engine {
    connection: Connection,
    /// The wait for any answer that is not a move.
    patience: Duration,
    /// Its answer to `ABOUT`, once it has given one.
    about: Option<String>,
    /// Its first `ERROR` or `UNKNOWN` line since the game began.
    complaint: Option<String>,
}

impl Engine {
    pub(super) fn new(connection: Connection, patience: Duration) -> Self {
        Self { connection, patience, about: None, complaint: None }
    }

    pub(super) fn name(&self) -> Option<String> {
        let (_, rest) = self.about.as_ref()?.split_once("name=")?;
        let name = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split('"').next()?,
            None => rest.split(',').next()?,
        };
        Some(quotable(name))
    }

    /// Sends the commands in one write.
    pub(super) fn send(&mut self, commands: &[Command]) {
        if !commands.is_empty() {
            let lines: Vec<String> = commands.iter().map(Command::to_string).collect();
            self.connection.send(lines.join("\n"));
        }
    }

    /// Begins a game with `START`.
    pub(super) fn start(&mut self, size: u8, errand: &Errand) -> Result<(), Failure> {
        self.complaint = None;
        self.send(&[Command::About, Command::Start { width: size, height: size }]);
        let mut watch = Stopwatch::start();
        loop {
            match self.receive(&mut watch, self.patience, errand)? {
                Some(Reply::Ok) => break,
                Some(Reply::About(about)) => self.about = Some(about),
                // An engine that does not know ABOUT may answer it with an error, and still start.
                Some(Reply::Error(_) | Reply::Unknown(_)) if self.about.is_some() => {
                    return Err(self.failure(FailureKind::Refusal, format!("refused START {size}")));
                }
                Some(_) => {}
                None => {
                    let detail = format!("no answer to START in {:.0?}", self.patience);
                    return Err(self.failure(FailureKind::Timeout, detail));
                }
            }
        }
        self.complaint = None;
        Ok(())
    }

    /// Begins a game with `RESTART`, and tells whether the engine knows that command.
    ///
    /// Some engines ignore what they do not know. An `ABOUT` follows, so that its answer shows when
    /// no `OK` is coming.
    pub(super) fn restart(&mut self, errand: &Errand) -> Result<bool, Failure> {
        let answers_about = self.about.is_some();
        self.send(&[Command::Restart]);
        if answers_about {
            self.send(&[Command::About]);
        }
        let limit = if answers_about { self.patience } else { RESTART_WAIT.min(self.patience) };
        let mut watch = Stopwatch::start();
        let mut has_restarted = false;
        while let Some(reply) = self.receive(&mut watch, limit, errand)? {
            has_restarted |= reply == Reply::Ok;
            match reply {
                Reply::About(_) => break,
                Reply::Ok | Reply::Error(_) | Reply::Unknown(_) if !answers_about => break,
                _ => {}
            }
        }
        self.complaint = None;
        Ok(has_restarted)
    }

    /// Waits, off the clock, until the engine is listening, and drops whatever it printed unasked
    /// apart from its complaints.
    ///
    /// Rapfi prints its move a moment before it leaves its thinking state, and discards any command
    /// read in between. On a busy machine no fixed pause is long enough, so `ABOUT` is repeated
    /// until it is answered.
    pub(super) fn settle(&mut self, errand: &Errand) -> Result<(), Failure> {
        let mut watch = Stopwatch::start();
        let mut limit = SETTLE;
        loop {
            if self.about.is_some() {
                self.send(&[Command::About]);
            }
            while let Some(reply) = self.receive(&mut watch, limit, errand)? {
                match reply {
                    Reply::About(_) => return Ok(()),
                    Reply::Error(_) => {
                        errand.remark(Event::Complaint(quotable(&reply.to_string())))
                    }
                    _ => {}
                }
            }
            if self.about.is_none() {
                return Ok(());
            }
            if limit >= self.patience {
                let detail = format!("deaf between moves for {:.0?}", self.patience);
                return Err(self.failure(FailureKind::Timeout, detail));
            }
            limit = self.patience.min(limit.saturating_mul(2));
        }
    }

    /// The next reply, or `None` once `watch` has passed `limit`. Lines that mean nothing are
    /// skipped.
    pub(super) fn receive(
        &mut self,
        watch: &mut Stopwatch,
        limit: Duration,
        errand: &Errand,
    ) -> Result<Option<Reply>, Failure> {
        while let Some(left) = limit.checked_sub(watch.elapsed()) {
            if errand.is_closing() {
                return Err(Failure::new(FailureKind::Timeout, "the manager has closed"));
            }
            match self.connection.receive(left.min(Stopwatch::TICK)) {
                Ok((printed, line)) => {
                    watch.advance(printed);
                    let Ok(reply) = line.parse() else { continue };
                    if let Reply::Error(_) | Reply::Unknown(_) = reply {
                        self.complaint.get_or_insert_with(|| quotable(&line));
                    }
                    return Ok(Some(reply));
                }
                Err(RecvTimeoutError::Timeout) => watch.advance(Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
        Ok(None)
    }

    fn crash(&mut self) -> Failure {
        thread::sleep(AFTER_CRASH);
        let detail = match self.connection.wait_for_exit(EXIT_GRACE) {
            Some(status) => format!("ended with {status}"),
            None => "closed its pipes".into(),
        };
        self.failure(FailureKind::Crash, detail)
    }

    /// A failure, with whatever the engine has said that may explain it.
    pub(super) fn failure(&mut self, kind: FailureKind, detail: String) -> Failure {
        let said = self.complaint.take().into_iter().chain(self.connection.last_words());
        Failure::new(kind, detail).quoting(said)
    }

    /// Asks the process to exit, and kills it if it does not.
    pub(super) fn quit(mut self) {
        self.send(&[Command::End]);
        self.connection.close_input();
        self.connection.wait_for_exit(EXIT_GRACE);
    }
}
