//! A running engine, and the manager's half of the protocol.

use std::collections::VecDeque;
use std::io::{BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use pbrain::lines::Lines;

use super::contestant::Contestant;
use super::reply::{Effort, Reply};
use super::result::{Fault, FaultKind};
use crate::console::printable;

/// How long to leave an engine alone after its move before it can be trusted to listen.
const SETTLE: Duration = Duration::from_millis(5);
/// How long a process gets to exit by itself.
const EXIT_GRACE: Duration = Duration::from_millis(500);
/// Replies that may wait unread; a babbling engine then blocks on its own output.
const BACKLOG: usize = 1024;
const LAST_WORDS: usize = 3;

/// The reply to a request for a move.
pub struct Answer {
    pub reply: Reply,
    pub time: Duration,
    pub effort: Option<Effort>,
}

pub struct Client {
    child: Child,
    input: Option<ChildStdin>,
    replies: Receiver<(Instant, Reply)>,
    /// The last lines of standard error.
    last_words: Arc<Mutex<VecDeque<String>>>,
    answers_about: bool,
    /// The first `ERROR` or `UNKNOWN` line of the game.
    pub error: Option<String>,
}

impl Client {
    pub fn spawn(contestant: &Contestant) -> Result<Self> {
        let mut child = Command::new(&contestant.program)
            .args(&contestant.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", contestant.program.display()))?;
        let (output, errors) =
            child.stdout.take().zip(child.stderr.take()).context("the engine has no pipes")?;

        let (sender, replies) = mpsc::sync_channel(BACKLOG);
        let listener = thread::Builder::new().spawn(move || {
            lines(output)
                .filter_map(|line| Reply::parse(&line))
                .try_for_each(|reply| sender.send((Instant::now(), reply)))
        });
        let last_words = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&last_words);
        let keeper = thread::Builder::new().spawn(move || {
            for line in lines(errors).filter(|line| !line.trim().is_empty()) {
                let Ok(mut kept) = kept.lock() else { return };
                if kept.len() == LAST_WORDS {
                    kept.pop_front();
                }
                kept.push_back(printable(&line));
            }
        });
        let client = Self {
            input: child.stdin.take(),
            child,
            replies,
            last_words,
            answers_about: false,
            error: None,
        };
        listener.and(keeper).context("cannot start a thread")?;
        Ok(client)
    }

    /// Starts a game, then sends `settings`, which get no answer.
    pub fn start(&mut self, size: u8, settings: &str, patience: Duration) -> Result<(), Fault> {
        self.error = None;
        self.send(&format!("ABOUT\nSTART {size}\n"))?;
        let mut watch = Stopwatch::start();
        loop {
            match self.receive(&mut watch, patience)? {
                Some(Reply::Ok) => break,
                Some(Reply::About) => self.answers_about = true,
                // An engine that does not know ABOUT may answer it with an error, and still start.
                Some(Reply::Error(_)) if self.answers_about => {
                    return Err(self.fault(FaultKind::Refusal, format!("refused START {size}")));
                }
                Some(_) => {}
                None => {
                    return Err(self.fault(
                        FaultKind::Timeout,
                        format!("no answer to START in {patience:.0?}"),
                    ));
                }
            }
        }
        self.error = None;
        self.send(settings)
    }

    /// Sends a request and waits for the move, for at most `limit`.
    pub fn ask(&mut self, request: &str, limit: Duration) -> Result<Answer, Fault> {
        let mut watch = Stopwatch::start();
        self.send(request)?;
        let (mut effort, mut suggested) = (None, false);
        loop {
            match self.receive(&mut watch, limit)? {
                Some(reply @ (Reply::Points(_) | Reply::Swap)) => {
                    return Ok(Answer { reply, time: watch.elapsed, effort });
                }
                // Only once: an engine that suggests without reading would fill the pipe.
                Some(Reply::Suggest(point)) if !suggested => {
                    suggested = true;
                    self.send(&format!("PLAY {point}\n"))?;
                }
                Some(Reply::Effort(latest)) => effort = Some(latest),
                Some(_) => {}
                None => {
                    return Err(self.fault(FaultKind::Timeout, format!("no move in {limit:.0?}")));
                }
            }
        }
    }

    /// Waits, off the clock, until the engine is listening, and drops whatever it printed unasked.
    ///
    /// Rapfi prints its move a moment before it leaves its thinking state, and discards any command read in
    /// between. On a busy machine no fixed pause is long enough, so `ABOUT` is repeated until it is answered.
    pub fn settle(&mut self, patience: Duration) -> Result<(), Fault> {
        let mut watch = Stopwatch::start();
        let mut limit = SETTLE;
        loop {
            if self.answers_about {
                self.send("ABOUT\n")?;
            }
            while let Some(reply) = self.receive(&mut watch, limit)? {
                if reply == Reply::About {
                    return Ok(());
                }
            }
            if !self.answers_about {
                return Ok(());
            }
            if limit >= patience {
                return Err(self
                    .fault(FaultKind::Timeout, format!("deaf between moves for {patience:.0?}")));
            }
            limit = patience.min(limit * 2);
        }
    }

    fn send(&mut self, text: &str) -> Result<(), Fault> {
        match self.input.as_mut().map(|input| input.write_all(text.as_bytes())) {
            Some(Ok(())) => Ok(()),
            _ => Err(self.crash()),
        }
    }

    /// The next reply, or `None` once `watch` has passed `limit`.
    fn receive(&mut self, watch: &mut Stopwatch, limit: Duration) -> Result<Option<Reply>, Fault> {
        while let Some(left) = limit.checked_sub(watch.elapsed) {
            match self.replies.recv_timeout(left.min(Stopwatch::TICK)) {
                Ok((printed, reply)) => {
                    watch.advance(printed);
                    if let Reply::Error(line) = &reply {
                        self.error.get_or_insert_with(|| line.clone());
                    }
                    return Ok((watch.elapsed <= limit).then_some(reply));
                }
                Err(RecvTimeoutError::Timeout) => watch.advance(Instant::now()),
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
        Ok(None)
    }

    fn crash(&mut self) -> Fault {
        // Its last words may still be in the pipe. And Ctrl-C reaches the engines too: it must end the
        // referee before their deaths can be recorded.
        thread::sleep(Duration::from_millis(50));
        let detail = self
            .wait_for_exit()
            .map_or("closed its pipes".into(), |status| format!("ended with {status}"));
        self.fault(FaultKind::Crash, detail)
    }

    fn fault(&mut self, kind: FaultKind, detail: String) -> Fault {
        let last_words = self.last_words.lock().map(|lines| lines.clone()).unwrap_or_default();
        let detail = std::iter::once(detail)
            .chain(self.error.take())
            .chain(last_words)
            .collect::<Vec<_>>()
            .join("; ");
        Fault { kind, detail }
    }

    fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        while started.elapsed() < EXIT_GRACE {
            if let Some(status) = self.child.try_wait().ok()? {
                return Some(status);
            }
            thread::sleep(SETTLE);
        }
        None
    }

    /// Ends the process without asking.
    pub fn kill(mut self) {
        let _ = self.child.kill();
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(mut input) = self.input.take() {
            let _ = input.write_all(b"END\n");
        }
        if self.wait_for_exit().is_none() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

/// Lines that are too long to mean anything are skipped.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    Lines::new(BufReader::new(pipe)).flatten()
}

/// Measures an engine's time, leaving out any time for which the whole match was suspended.
struct Stopwatch {
    last: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    /// The watch is read at least this often,
    const TICK: Duration = Duration::from_millis(50);
    /// so a gap this long means that the referee itself was not running.
    const SUSPENDED: Duration = Duration::from_millis(400);

    fn start() -> Self {
        Self { last: Instant::now(), elapsed: Duration::ZERO }
    }

    fn advance(&mut self, now: Instant) {
        let gap = now.saturating_duration_since(self.last);
        if gap < Self::SUSPENDED {
            self.elapsed += gap;
        }
        self.last = self.last.max(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suspended_match_costs_the_engine_no_time() {
        let mut watch = Stopwatch::start();
        let started = watch.last;
        for ms in [50, 20, 100, 60_100, 60_130] {
            watch.advance(started + Duration::from_millis(ms));
        }
        assert_eq!(watch.elapsed, Duration::from_millis(130));
    }
}
